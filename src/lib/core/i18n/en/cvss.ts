const confidentiality = {
  N: 'No data is exposed',
  L: 'Some data is exposed',
  H: 'All data, or critical data, is exposed',
};
const integrity = {
  N: 'No data can be changed',
  L: 'Some data can be changed',
  H: 'All data, or critical data, can be changed',
};
const availability = {
  N: 'The service keeps running',
  L: 'The service slows or is interrupted at times',
  H: 'The service can be stopped',
};
const requirement = {
  L: 'A loss would matter little here',
  M: 'A loss would be serious here',
  H: 'A loss would be disastrous here',
};
const harm = 'People could be hurt';

/** What each CVSS metric says, by major version. */
export const cvss = {
  area: 'cvss' as const,
  modified: (name: string): string => `${name}, in this environment`,
  shared: {
    AV: {
      name: 'Attack vector',
      values: {
        N: 'Over the network',
        A: 'From the same local network',
        L: 'From the machine itself',
        P: 'With the device in hand',
      },
    },
    PR: {
      name: 'Privileges required',
      values: {
        N: 'No account is needed',
        L: 'An ordinary account is needed',
        H: 'An administrator’s rights are needed',
      },
    },
    CR: { name: 'Confidentiality requirement', values: requirement },
    IR: { name: 'Integrity requirement', values: requirement },
    AR: { name: 'Availability requirement', values: requirement },
  },
  two: {
    AC: {
      name: 'Access complexity',
      values: {
        L: 'No special conditions are needed',
        M: 'Some conditions must be met',
        H: 'Rare conditions must be met',
      },
    },
    Au: {
      name: 'Authentication',
      values: {
        N: 'No sign-in is needed',
        S: 'The attacker must sign in once',
        M: 'The attacker must sign in more than once',
      },
    },
    C: {
      name: 'Confidentiality',
      values: { N: 'No data is exposed', P: 'Some data is exposed', C: 'All data is exposed' },
    },
    I: {
      name: 'Integrity',
      values: {
        N: 'No data can be changed',
        P: 'Some data can be changed',
        C: 'All data can be changed',
      },
    },
    A: {
      name: 'Availability',
      values: {
        N: 'The service keeps running',
        P: 'The service slows or is interrupted at times',
        C: 'The service can be stopped',
      },
    },
    E: {
      name: 'Exploitability',
      values: {
        U: 'No exploit is known',
        POC: 'A proof of concept exists',
        F: 'A working exploit exists',
        H: 'Exploiting it is automated, or needs no code',
      },
    },
    RL: {
      name: 'Remediation level',
      values: {
        OF: 'An official fix is available',
        TF: 'A temporary official fix is available',
        W: 'Only an unofficial workaround exists',
        U: 'No fix is available',
      },
    },
    RC: {
      name: 'Report confidence',
      values: {
        UC: 'Reported, but not confirmed',
        UR: 'Credible, but not fully confirmed',
        C: 'Confirmed',
      },
    },
    CDP: {
      name: 'Collateral damage',
      values: {
        N: 'No loss of property or income',
        L: 'A slight loss is possible',
        LM: 'A moderate loss is possible',
        MH: 'A large loss is possible',
        H: 'A disastrous loss is possible',
      },
    },
    TD: {
      name: 'Target distribution',
      values: {
        N: 'No systems here are affected',
        L: 'Up to a quarter of the systems are affected',
        M: 'Up to three quarters of the systems are affected',
        H: 'Over three quarters of the systems are affected',
      },
    },
  },
  three: {
    AC: {
      name: 'Attack complexity',
      values: {
        L: 'No special conditions are needed',
        H: 'It depends on conditions that the attacker can’t control',
      },
    },
    UI: {
      name: 'User interaction',
      values: {
        N: 'No victim has to do anything',
        R: 'A victim has to act, such as by opening a link',
      },
    },
    S: {
      name: 'Scope',
      values: {
        U: 'The harm stays in the vulnerable component',
        C: 'The harm reaches other components',
      },
    },
    C: { name: 'Confidentiality', values: confidentiality },
    I: { name: 'Integrity', values: integrity },
    A: { name: 'Availability', values: availability },
    E: {
      name: 'Exploit maturity',
      values: {
        U: 'No exploit is known',
        P: 'A proof of concept exists',
        F: 'A working exploit exists',
        H: 'Exploiting it is automated, or needs no code',
      },
    },
    RL: {
      name: 'Remediation level',
      values: {
        O: 'An official fix is available',
        T: 'A temporary official fix is available',
        W: 'Only an unofficial workaround exists',
        U: 'No fix is available',
      },
    },
    RC: {
      name: 'Report confidence',
      values: {
        U: 'Reported, but not confirmed',
        R: 'Credible, but not fully confirmed',
        C: 'Confirmed',
      },
    },
  },
  four: {
    AC: {
      name: 'Attack complexity',
      values: { L: 'No defences have to be evaded', H: 'Built-in defences have to be evaded' },
    },
    AT: {
      name: 'Attack requirements',
      values: { N: 'It works in any deployment', P: 'It needs a certain set-up or timing' },
    },
    UI: {
      name: 'User interaction',
      values: {
        N: 'No victim has to do anything',
        P: 'A victim only has to use the system as usual',
        A: 'A victim has to take specific steps',
      },
    },
    VC: { name: 'Confidentiality of this system', values: confidentiality },
    VI: { name: 'Integrity of this system', values: integrity },
    VA: { name: 'Availability of this system', values: availability },
    SC: { name: 'Confidentiality of other systems', values: confidentiality },
    SI: { name: 'Integrity of other systems', values: { ...integrity, S: harm } },
    SA: { name: 'Availability of other systems', values: { ...availability, S: harm } },
    E: {
      name: 'Exploit maturity',
      values: {
        U: 'No exploit is known',
        P: 'A proof of concept exists',
        A: 'It is being attacked, or attack tools exist',
      },
    },
    S: { name: 'Safety', values: { N: 'At worst, minor injuries', P: 'People could be hurt' } },
    AU: {
      name: 'Automatable',
      values: { N: 'The attack can’t be fully automated', Y: 'The attack can be fully automated' },
    },
    R: {
      name: 'Recovery',
      values: {
        A: 'The system recovers by itself',
        U: 'Someone has to restore the system',
        I: 'The system can’t be restored',
      },
    },
    V: {
      name: 'Value density',
      values: { D: 'One attack gains few resources', C: 'One attack gains many resources' },
    },
    RE: {
      name: 'Response effort',
      values: {
        L: 'Responding takes little work',
        M: 'Responding takes some work',
        H: 'Responding takes much work or downtime',
      },
    },
    U: {
      name: 'Provider urgency',
      values: {
        Clear: 'For information only',
        Green: 'Low urgency',
        Amber: 'Moderate urgency',
        Red: 'Highest urgency',
      },
    },
  },
};
