// Views for those of Harness's own tools that leave a reader with JSON or a count. Another shape throws or gives none.
import type { ToolCallView, ToolResultView } from '@deepseek-ai/dsh-tools';

const TODO_MARKS: Record<string, string> = { completed: '✓', in_progress: '●', pending: '○' };

const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

export function stockCallView(name: string, json: string): ToolCallView | undefined {
  if (!/^(subagent(_|$)|send_message$)/.test(name)) return undefined;
  const { description, prompt, message } = JSON.parse(json);
  if (name === 'send_message') return { card: 'generic', title: `${name} ${oneLine(message)}` };
  return { card: 'generic', title: `${name} ${oneLine(description)}`, content: [{ type: 'text', text: oneLine(prompt) }] };
}

export function stockResultView(name: string, json: string, result: string): ToolResultView | undefined {
  const text = name === 'todo_write' ? todoList(json) : /^(get|create|update)_goal$/.test(name) && goalState(result);
  return text ? { card: 'generic', content: [{ type: 'text', text }] } : undefined;
}

function todoList(json: string): string {
  const todos: { content: string; status: string }[] = JSON.parse(json).todos;
  return todos.map(({ content, status }) => `${TODO_MARKS[status] ?? status} ${oneLine(content)}`).join('\n');
}

function goalState(result: string): string {
  const { goal } = JSON.parse(result);
  if (goal === null) return 'No goal';
  const state = [goal.phase, `round ${goal.roundsStarted}/${goal.maxGoalRounds}`, goal.blockedReason?.message];
  return `${goal.objective.trim()}\n${state.filter(Boolean).join(' · ')}`;
}
