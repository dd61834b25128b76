// What a page says when the core cannot, in the browser's language.
import { bugAddress, version } from '../host/release.ts';

const english = {
  crashed: (report: string) => `An internal error ended dshline ${version}. Your draft is kept; reload the page to go on.\nPlease report this to ${bugAddress ?? 'whoever you got dshline from'}. Include the text below and the output of "dshline --doctor".\n${report}`,
  ended: 'dshline has ended. Your draft is kept for its next start in this folder.',
  notAdmitted: 'This link has been used or withdrawn. For a new one, type /web in dshline, or press Enter where "dshline --web" runs.',
  notLocal: 'dshline answers only a browser on the machine where it runs.',
  notStarted: (cause: string) => `dshline could not start here: ${cause}`,
  tab: 'Terminal',
  tooLarge: (mebibytes: number) => `this is larger than the ${mebibytes} MiB that a browser tab can send at once`,
};

const chinese: typeof english = {
  crashed: (report) => `dshline ${version} 因内部错误而退出。草稿已保留，刷新页面即可继续。\n请将此问题报告给${bugAddress ? ` ${bugAddress} ` : '向你提供 dshline 的人'}，并附上下面的文本和“dshline --doctor”的输出。\n${report}`,
  ended: 'dshline 已退出。草稿已保留，下次在此文件夹启动时会恢复。',
  notAdmitted: '此链接已被使用或已失效。要获取新链接，请在 dshline 中输入 /web，或在运行“dshline --web”的终端中按 Enter。',
  notLocal: 'dshline 只响应本机上的浏览器。',
  notStarted: (cause) => `dshline 无法在这里启动：${cause}`,
  tab: '终端',
  tooLarge: (mebibytes) => `内容超过了浏览器标签页单次可发送的 ${mebibytes} MiB`,
};

export const words = /^zh\b/.test(navigator.language) ? chinese : english;
