import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { exitCodes, CliError } from './errors.ts';
import type { Process } from './process.ts';
import { serve, type ServeFlags } from './serve/serve.ts';
import { readSettings, type Flags } from './settings.ts';
import { site } from './site/site.ts';

interface DoctorFlags extends Flags {
  probe: boolean;
  json: boolean;
}

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** Refuses an empty host, as from `--host "$UNSET"`, because Node would then listen on every interface. */
function hostName(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  const isNameOrIpv4 = /^[\w.-]+$/.test(host);
  const isIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(host);
  if (isNameOrIpv4 || isIpv6) return host;
  throw new InvalidArgumentError('A host is a name or an address, such as 0.0.0.0, with no port.');
}

function nonEmpty(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It is empty.');
}

const configOption = (): Option =>
  new Option('--config <file>', 'settings, in the form of config.json').argParser(nonEmpty);

/** Runs the command in `process.argv` and returns its exit code. `serve` runs until it gets a signal. */
export async function run(process: Process, { siteDir }: { siteDir: string }): Promise<number> {
  let exitCode = exitCodes.done;
  const program = new Command('vulshare-viewer')
    .description('Host the page behind a security share link.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => process.stdout.write(text),
      writeErr: (text) => process.stderr.write(text),
      outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`),
    });

  program
    .command('serve')
    .description('serve the site; with neither --api nor a baseUrl, run the demo')
    .option('--api <url>', "pass the viewer's six operations to this service")
    .addOption(configOption())
    .option('--port <number>', 'the port; 0 picks a free one', portNumber, 4173)
    .option('--host <host>', 'the address to listen on', hostName, '127.0.0.1')
    .action((flags: ServeFlags) => serve(flags, siteDir, process));

  program
    .command('site')
    .description('write a site that is ready to upload')
    .argument('<dir>', 'a new or empty folder, or one that this command wrote', nonEmpty)
    .option('--api <url>', "the service that readers' browsers call; sets baseUrl")
    .addOption(configOption())
    .action((folder: string, flags: Flags) => site(folder, flags, siteDir, process));

  program
    .command('doctor')
    .description('try a real share, and report what the viewer understands of it')
    .argument('<share>', "a share's id or link", nonEmpty)
    .requiredOption('--api <url>', "the service's address")
    .addOption(configOption())
    .option('--probe', 'try other names for the code field without asking', false)
    .option('--json', 'print the report as JSON', false)
    .addHelpText('after', '\nThe code comes from a prompt, or from VULSHARE_CODE.')
    .action(async (share: string, { probe, json, ...flags }: DoctorFlags) => {
      const { config, given, api = '' } = await readSettings(flags, process);
      const { doctor } = await import('./doctor/doctor.ts');
      exitCode = await doctor({ share, api, config, given, probe, json }, process);
    });

  try {
    await program.parseAsync(process.argv.slice(2), { from: 'user' });
    return exitCode;
  } catch (error) {
    // Commander also throws after --help and --version, with exit code 0.
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? exitCodes.done : exitCodes.misused;
    if (!(error instanceof CliError)) throw error;
    process.stderr.write(`${error.message.replace(/^/gm, 'error: ')}\n`);
    return error.exitCode;
  }
}
