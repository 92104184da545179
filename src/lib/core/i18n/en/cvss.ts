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
const maturity = {
  name: 'Exploit maturity',
  U: 'No exploit is known',
  P: 'A proof of concept exists',
  F: 'A working exploit exists',
  H: 'Exploiting it is automated, or needs no code',
};
const harm = 'People could be hurt';

/** Each CVSS metric's name, and the meaning of each of its values. `two`, `three` and `four` are major versions. */
export const cvss = {
  area: 'cvss',
  modified: (name: string): string => `${name}, in this environment`,
  shared: {
    AV: {
      name: 'Attack vector',
      N: 'Over the network',
      A: 'From the same local network',
      L: 'From the machine itself',
      P: 'With the device in hand',
    },
    PR: {
      name: 'Privileges required',
      N: 'No account is needed',
      L: 'An ordinary account is needed',
      H: 'An administrator’s rights are needed',
    },
    A: { name: 'Availability', ...availability },
    RL: {
      name: 'Remediation level',
      O: 'An official fix is available',
      T: 'A temporary official fix is available',
      W: 'Only an unofficial workaround exists',
      U: 'No fix is available',
    },
    RC: {
      name: 'Report confidence',
      U: 'Reported, but not confirmed',
      R: 'Credible, but not fully confirmed',
      C: 'Confirmed',
    },
    CR: { name: 'Confidentiality requirement', ...requirement },
    IR: { name: 'Integrity requirement', ...requirement },
    AR: { name: 'Availability requirement', ...requirement },
  },
  two: {
    AC: {
      name: 'Access complexity',
      L: 'No special conditions are needed',
      M: 'Some conditions must be met',
      H: 'Rare conditions must be met',
    },
    Au: {
      name: 'Authentication',
      N: 'No sign-in is needed',
      S: 'The attacker must sign in once',
      M: 'The attacker must sign in more than once',
    },
    C: { name: 'Confidentiality', ...confidentiality, H: 'All data is exposed' },
    I: { name: 'Integrity', ...integrity, H: 'All data can be changed' },
    E: { ...maturity, name: 'Exploitability' },
    CDP: {
      name: 'Collateral damage',
      N: 'No loss of property or income',
      L: 'A slight loss is possible',
      LM: 'A moderate loss is possible',
      MH: 'A large loss is possible',
      H: 'A disastrous loss is possible',
    },
    TD: {
      name: 'Target distribution',
      N: 'No systems here are affected',
      L: 'Up to a quarter of the systems are affected',
      M: 'Up to three quarters of the systems are affected',
      H: 'Over three quarters of the systems are affected',
    },
  },
  three: {
    AC: {
      name: 'Attack complexity',
      L: 'No special conditions are needed',
      H: 'It depends on conditions that the attacker can’t control',
    },
    UI: {
      name: 'User interaction',
      N: 'No victim has to do anything',
      R: 'A victim has to act, such as by opening a link',
    },
    S: {
      name: 'Scope',
      U: 'The harm stays in the vulnerable component',
      C: 'The harm reaches other components',
    },
    C: { name: 'Confidentiality', ...confidentiality },
    I: { name: 'Integrity', ...integrity },
    E: maturity,
  },
  four: {
    AC: {
      name: 'Attack complexity',
      L: 'No defences have to be evaded',
      H: 'Built-in defences have to be evaded',
    },
    AT: {
      name: 'Attack requirements',
      N: 'It works in any deployment',
      P: 'It needs a certain set-up or timing',
    },
    UI: {
      name: 'User interaction',
      N: 'No victim has to do anything',
      P: 'A victim only has to use the system as usual',
      A: 'A victim has to take specific steps',
    },
    VC: { name: 'Confidentiality of this system', ...confidentiality },
    VI: { name: 'Integrity of this system', ...integrity },
    VA: { name: 'Availability of this system', ...availability },
    SC: { name: 'Confidentiality of other systems', ...confidentiality },
    SI: { name: 'Integrity of other systems', ...integrity, S: harm },
    SA: { name: 'Availability of other systems', ...availability, S: harm },
    E: {
      name: 'Exploit maturity',
      U: 'No exploit is known',
      P: 'A proof of concept exists',
      A: 'It is being attacked, or attack tools exist',
    },
    S: { name: 'Safety', N: 'At worst, minor injuries', P: 'People could be hurt' },
    AU: {
      name: 'Automatable',
      N: 'The attack can’t be fully automated',
      Y: 'The attack can be fully automated',
    },
    R: {
      name: 'Recovery',
      A: 'The system recovers by itself',
      U: 'Someone has to restore the system',
      I: 'The system can’t be restored',
    },
    V: {
      name: 'Value density',
      D: 'One attack gains few resources',
      C: 'One attack gains many resources',
    },
    RE: {
      name: 'Response effort',
      L: 'Responding takes little work',
      M: 'Responding takes some work',
      H: 'Responding takes much work or downtime',
    },
    U: {
      name: 'Provider urgency',
      Clear: 'For information only',
      Green: 'Low urgency',
      Amber: 'Moderate urgency',
      Red: 'Highest urgency',
    },
  },
};
