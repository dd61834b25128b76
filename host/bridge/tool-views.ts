// Asks a tool how its call and result should look. The views are not in the log.
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { SessionEventMap } from '@deepseek-ai/dsh-session';
import type { ToolCallView, ToolDefinition, ToolResultView } from '@deepseek-ai/dsh-tools';
import type { CallView, ResultView, ToolCall, ToolResult } from '../../pkg/protocol.d.ts';
import { stockCallView, stockResultView } from './stock-tool-views.ts';

/** A little more than a card keeps. What lies beyond is only counted, so that a view never has to take it in. */
const KEPT_LINES = 10_300;
const ABORT_CODES = ['ABORTED', 'ABORTED_BEFORE_DISPATCH', 'ASK_ABORTED'];
/** Harness's subagent tool gives this error no code. */
export const SUBAGENT_CANCELLED = 'subagent run was cancelled';
/** Nor does the plan tool give this one any. */
const PLAN_DISMISSED = 'The user dismissed the plan review';

export function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
}

export function presentCall(tool: ToolDefinition | undefined, call: SessionEventMap['tool/call']): ToolCall {
  const view = attempt(() => {
    const presented = tool?.presentCall?.(JSON.parse(call.arguments)) ?? stockCallView(call.name, call.arguments);
    return presented && callView(presented);
  });
  return { id: call.callId, name: call.name, arguments: call.arguments, view };
}

export function presentResult(tool: ToolDefinition | undefined, call: ToolCall, { message, meta, error }: SessionEventMap['tool/result']): ToolResult {
  const [{ content, isError = false }] = message.content;
  const text = textOf(content);
  if (isError && (ABORT_CODES.includes(error?.code ?? '') || text.startsWith(`Error: ${SUBAGENT_CANCELLED}`))) {
    const soFar = text.replace(/^.*\n?/, '');
    return { id: call.id, failed: true, interrupted: true, ...abridged({ type: 'text', data: { text: soFar } }) };
  }
  if (isError && (error?.code === 'ASK_CANCELLED' || text.startsWith(`Error: ${PLAN_DISMISSED}`))) {
    return { id: call.id, failed: true, dismissed: true, view: { type: 'text', data: { text } } };
  }
  const presented = attempt(() => tool?.presentResult?.(JSON.parse(call.arguments), { content, isError, ...(meta !== undefined && { meta }) }))
    ?? (isError ? undefined : attempt(() => stockResultView(call.name, call.arguments, text)));
  const view = presented && attempt(() => resultView(presented, text));
  return { id: call.id, failed: isError, title: presented?.title, ...abridged(view ?? { type: 'text', data: { text } }) };
}

function abridged(view: ResultView): Pick<ToolResult, 'view' | 'omittedLines'> {
  if (view.type !== 'terminal' && view.type !== 'text') return { view };
  const text = view.type === 'text' ? view.data.text : view.data.output;
  // Blank lines at either end are not shown, and so must not use up the allowance.
  const lines = text.length > KEPT_LINES ? text.slice(text.lastIndexOf('\n', text.search(/\S/)) + 1).trimEnd().split('\n') : [];
  const omittedLines = lines.length - KEPT_LINES;
  if (omittedLines <= 0) return { view };
  if (view.type === 'terminal') return { omittedLines, view: { ...view, data: { ...view.data, output: lines.slice(omittedLines).join('\n') } } };
  // The last line stays, since it may close a fence.
  return { omittedLines, view: { ...view, data: { ...view.data, text: lines.toSpliced(KEPT_LINES - 1, omittedLines).join('\n') } } };
}

/** The arguments are the model's, and may be anything. Without a view the card shows them as they are. */
function attempt<View>(present: () => View | undefined): View | undefined {
  try {
    return present();
  } catch {
    return undefined;
  }
}

function callView(view: ToolCallView): CallView {
  switch (view.card) {
    case 'generic':
      return { type: 'generic', data: { title: view.title, kind: view.kind, text: view.content && textOf(view.content) } };
    case 'terminal':
      return { type: 'terminal', data: { command: view.title, description: view.description, cwd: view.cwd } };
    case 'diff':
      return { type: 'diff', data: { title: view.title, diffs: view.diffs } };
  }
}

function resultView(view: ToolResultView, text: string): ResultView {
  switch (view.card) {
    case 'generic':
      return { type: 'text', data: { text: view.content ? textOf(view.content) : text } };
    case 'terminal':
      return { type: 'terminal', data: { output: view.output ?? text, exitCode: view.exitCode, signal: view.signal } };
    case 'diff':
      return { type: 'diff', data: { diffs: view.diffs } };
    case 'read':
      return { type: 'read', data: { path: view.path, language: view.lang, lines: view.lines, totalLines: view.totalLines } };
    case 'search': {
      const { total, truncated } = view;
      if (view.shape === 'paths') return { type: 'paths', data: { paths: view.paths, total, truncated } };
      const files = view.files.map(({ path, matches }) => ({ path, lines: matches.map(({ lineNumber, line }) => ({ number: lineNumber, text: line })) }));
      return { type: 'matches', data: { files, total, truncated } };
    }
    case 'web':
      return view.kind === 'search'
        ? { type: 'webSearch', data: { answer: view.answer, sources: view.sources, truncated: view.truncated } }
        : { type: 'webFetch', data: { url: view.url, status: view.statusCode, text, truncated: view.truncated } };
  }
}
