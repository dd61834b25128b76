// Everything that the launcher says, and what the bridge says of the user's files.
import { bugAddress, version } from '../release.ts';
import { chinese } from './words-zh.ts';

const YAML_FAULTS: Record<string, string> = {
  TAB_AS_INDENT: 'indented with a tab; use spaces',
  DUPLICATE_KEY: 'this key is given twice',
  BAD_INDENT: 'the indentation does not line up, or a bracket is not closed',
  MISSING_CHAR: 'a colon, quote or bracket is missing',
  BLOCK_AS_IMPLICIT_KEY: 'a value that contains ": " needs quotes',
};

const english = {
  prefixed: (message: string) => `dshline: ${message}`,
  noTerminal: 'dshline: needs a terminal on stdin and stdout; for a piped or scripted run use --plain, or dsh --profile headless',
  crashed: (report: string) =>
    `dshline ${version}: an internal error ended it. Unsent text is kept, and --continue reopens the conversation.\nPlease report this to ${bugAddress ?? 'whoever you got dshline from'}. Include the text below, the output of "dshline --doctor" and, if you can repeat it, the file that "dshline --record FILE" writes, which holds the conversation.\n${report}`,
  notKept: (cause: string, texts: string[]) => `dshline: this unsent text could not be stored (${cause}), so copy it from here:\n\n${texts.join('\n\n')}`,
  oldNode: (needed: string, running: string) => `needs Node.js ${needed} or newer, and this is ${running}; see https://nodejs.org`,

  usage: (command: string, options: string) =>
    `Usage: ${command} [options] [message]\n\nTalk to the DeepSeek Harness in this terminal. A message is sent at once.\n\nOptions:\n${options}\n\nInside, /help lists the commands and keys.`,
  options: {
    cwd: 'work in another folder; ignored by --resume <id>',
    continue: 'reopen the conversation last active in this folder',
    resume: 'reopen by id, or browse; "fresh" starts anew',
    demo: 'take a tour with a scripted model; needs no key',
    plain: 'read lines and print plain text, for pipes and screen readers',
    web: 'show the interface in a browser tab; needs no terminal',
    'web-ui': "run Harness's web UI, with a Terminal tab",
    port: 'the port for --web or --web-ui',
    'no-open': 'print the link, but open no browser',
    setup: 'install what is missing; "--setup web" adds the tab',
    doctor: 'check the set-up, and print what a bug report needs',
    keys: 'show what this terminal sends for each key',
    record: 'save what happens to a new file, for a bug report',
    replay: 'show a recording again; runs nothing',
    patch: 'apply a Harness patch file; may be repeated',
    'dump-config': "print Harness's composed configuration and exit",
    'dump-default-config': 'the same, without your own patches',
    version: "print dshline's version",
    help: 'print this help',
  },
  unknownOption: (flag: string, command: string) =>
    `unknown option ${flag}; "${command} --help" lists the options, and "--" goes before a message that starts with a dash`,
  needsValue: (flag: string, value: string) => `${flag} needs a value: ${flag} ${value}`,
  takesNoValue: (flag: string) => `${flag} takes no value`,
  conflict: (first: string, second: string) => `${first} cannot be used with ${second}`,
  needsWeb: (flag: string) => `${flag} goes with --web or --web-ui`,
  badPort: (given: string, most: number) => `--port takes a number from 0 to ${most}, not ${given}`,
  aMessage: 'a message',
  launcherOnly: (flag: string) => `${flag} belongs to the launcher; run "dshline ${flag}"`,
  fixedProfile: 'dshline always runs its own profile; for another one, run "dsh --profile <name>"',
  recordingExists: (path: string) => `${path} already exists; give --record another name`,
  recorded: (path: string) => `recorded to ${path}; it holds the conversation, so read it before you share it`,
  recordingCut: (path: string, cause: string) => `the recording in ${path} ends early: ${cause}`,
  cannotReplay: (path: string, cause: string) => `cannot replay ${path}: ${cause}`,
  notARecording: (mostMiB: number) => `a recording is a file of at most ${mostMiB} MiB`,
  noSuchFolder: (path: string) => `no such folder: ${path}`,
  notAFolder: (path: string) => `not a folder: ${path}`,
  folderGone: 'the current folder no longer exists; change to another one',
  noSuchPatch: (path: string) => `no such patch file: ${path}`,

  badBin: (path: string) => `DSH_BIN names ${path}, which is not a program; point it at dsh, or unset it`,
  badCheckout: (path: string) =>
    `DSH_HARNESS names ${path}, which has no package.json with a "dsh" script; point it at a Harness checkout, or unset it`,
  unreadable: (path: string, cause: string) => `cannot read ${path}: ${cause}`,
  badChoice: (path: string) => `${path} is not in a format that this dshline knows; delete it to choose a Harness again`,
  foreignProfile: (path: string) => `${path} does not list dshline's bundles; "dshline --setup" adds them and keeps the rest`,

  noHarness: 'No DeepSeek Harness was found.',
  otherVersion: (path: string, found: string, known: string) => `Your Harness (${path}) is ${found}; dshline is tested with ${known}.`,
  foreignHome: (home: string) => `${home} was last used by another version of Harness.`,
  cannotBoot: (path: string, cause: string) => `Your Harness (${path}) cannot start. ${cause}`,
  knownGoodMissing: 'The Harness that dshline installs for itself is missing or out of date.',
  separateHome: (home: string) =>
    `The tested Harness gets a home of its own, ${home}: its conversations, keys and settings are not shared with your own dsh or dsh web.`,
  askInstall: (known: string, folder: string, profile: string) => `Install Harness ${known} in ${folder}, with a profile in ${profile}?`,
  askProfile: (profile: string) => `First run: create the Harness profile ${profile} and install dshline into it?`,
  askInstallOnly: (known: string, folder: string) => `Install Harness ${known} in ${folder}?`,
  askKeep: (found: string, profile: string) => `Use your ${found} anyway, with a profile in ${profile}?`,
  yesOrNo: (question: string, usual: 'yes' | 'no') => `${question} ${usual === 'yes' ? '[Y/n]' : '[y/N]'} `,
  declined: 'nothing was changed; "dshline --setup" sets it up when you are ready',
  notSetUp: 'not set up yet, and there is no terminal to ask on; run "dshline --setup"',
  installing: (known: string) => `Installing Harness ${known}…`,
  installFailed: 'Harness was not installed, and nothing was changed; installing it needs the npm registry and about 300 MB',
  checking: 'Checking that Harness starts…',
  ready: (harness: string, profile: string) => `Ready.\n  Harness  ${harness}\n  Profile  ${profile}`,
  webReady: (profile: string) => `The Terminal tab is installed in ${profile}.\nStart the web UI with "dshline --web-ui".`,
  webNotSetUp: 'the Terminal tab is not installed; run "dshline --setup web"',

  tabLink: (url: string) => `dshline is at ${url}`,
  tabHelp: 'The link admits one tab. Enter prints another, and ctrl-c ends dshline.',
  restarting: (cause: string) => `Harness ended, and is being restarted: ${cause}`,
  notServed: (cause: string) => `the page could not be served: ${cause}`,
  pairingLink: (url: string, minutes: number) => `dshline: to give one tab every command, open ${url} within ${minutes} minutes`,
  webUiFailed: (cause: string) => `dshline: the Terminal tab is off: ${cause}`,

  exited: (code: number | null, signal: string | null) => (signal ? `Harness was ended by ${signal}` : `Harness exited with code ${code}`),
  notStarted: (cause: string) => `Harness could not be started: ${cause}`,
  neverListened: 'Harness started, but dshline\'s plugin did not',
  brokenFile: (file: string, line: string, column: string, cause: string) => `${file}, line ${line}, column ${column}: ${cause}`,
  yamlFault: (code: string) => YAML_FAULTS[code] ?? `invalid YAML (${code.toLowerCase().replaceAll('_', ' ')})`,
  notSettings: (file: string) => `${file} must be UTF-8 text that holds "name: value" sections`,
  notPatches: (file: string) => `${file} must hold a YAML list of patches; an empty one is []`,
  loneReturns: (file: string) => `${file} ends its lines with CR alone, which Harness misreads; save it with LF or CRLF`,
  notSection: (name: string) => `${name} must hold indented "name: value" lines, with a space after each colon`,
  unknownSetting: (name: string, known: string[]) => `${name} is not one of ${known.join(', ')}`,
  badSetting: (name: string, value: string, known: string[]) => `${name} is ${value}, not one of ${known.join(', ')}`,
  wrongRow: (id: string) => `cordis.patch.yml: no row has the id ${id}; dshline's is "id: dshline"`,
  outsideConfig: 'cordis.patch.yml: pricing and peakHoursUtc belong under "config:"',
  notUtf8: (file: string) => `${file} must be saved as UTF-8`,
  jsonFault: (cause: string) => `invalid JSON (${cause})`,
  notRoles: (file: string, place: string) => `${file}: ${place} is missing or of the wrong type`,
  missingPlugin: (name: string, folder: string) => `a patch names the plugin ${name}, which is not installed in ${folder}`,
  diskFull: (cause: string) => `the disk is full; make room and start again (${cause})`,
  readOnly: (cause: string) => `Harness's home is read-only; make it writable, or point DSH_HOME at another folder (${cause})`,
  tryKnownGood: 'Run "dshline --setup" to switch to a Harness that is known to work.',
};

export type Words = typeof english;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale = LC_ALL || LC_MESSAGES || LANG || '';
const wordsIn = (language: string) => (/^zh(?![a-z])/.test(language) ? chinese() : english);

export let words = wordsIn(locale);

/** For a process that has read the user's `lang` setting. */
export function speak(lang: string | null | undefined): void {
  words = wordsIn(lang && lang !== 'auto' ? lang : locale);
}
