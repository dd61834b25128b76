// What a page says when the core cannot.

export const words = {
  crashed: (report: string) => `An internal error ended dshline. Your draft is kept; reload the page to go on.\n${report}`,
  ended: 'dshline has ended. Your draft is kept for its next start in this folder.',
  notAdmitted: 'This link has been used or withdrawn. For a new one, type /web in dshline, or press Enter where "dshline --web" runs.',
  notLocal: 'dshline answers only a browser on the machine where it runs.',
  notStarted: (cause: string) => `dshline could not start here: ${cause}`,
  tab: 'Terminal',
  tooLarge: (mebibytes: number) => `this is larger than the ${mebibytes} MiB that a browser tab can send at once`,
};
