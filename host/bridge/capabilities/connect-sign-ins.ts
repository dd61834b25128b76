// Sign-ins, through the authorization service that Harness has from 0.1.1 on.
import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { JsonValue, SignIn, SignInNotice, SignInOption, SignInPrompt, SignInPromptKind } from '../../../pkg/protocol.d.ts';
import { KnownFailure } from '../../driver/answer.ts';
import type { Handlers } from '../../driver/link.ts';
import type { Bridge } from '../bridge.ts';
import type { Caller } from '../capability.ts';

interface Question {
  kind: SignInPromptKind;
  message: string;
  placeholder?: string;
  options?: SignInOption[];
  /** Takes this question back, and leaves the attempt running. */
  signal?: AbortSignal;
}

interface Interaction {
  notify(notice: SignInNotice): void;
  prompt(question: Question): Promise<string>;
}

/** What is used of `@deepseek-ai/dsh-authorization`, which the pinned Harness does not include. */
interface Authorization {
  list(): { key: string; label: string; methods: SignInOption[]; inFlight: boolean }[];
  begin(request: { key: string; method: string; interaction: Interaction; signal: AbortSignal }): Promise<{ status: 'authorized' | 'cancelled' }>;
}

/** What the credential store gains in the same version. */
interface Records {
  describeRecord?(key: string): Promise<{ configured: boolean; writable?: boolean }>;
  deleteRecord?(key: string): Promise<void>;
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    authorization: Authorization;
  }
  interface Events {
    'authorization/settled'(): void;
  }
}

const recordsOf = (ctx: Context) => ctx.get('credentials') as Records | undefined;

export async function listSignIns(ctx: Context): Promise<SignIn[] | null> {
  const signIns = ctx.get('authorization')?.list().map(async ({ key, label, methods, inFlight }) => {
    const record = await recordsOf(ctx)?.describeRecord?.(key);
    return { key, label, methods, running: inFlight, signedIn: record?.configured, writable: record !== undefined && record.writable !== false };
  });
  return signIns ? Promise.all(signIns) : null;
}

export function signInCalls(bridge: Bridge): Handlers<Caller> {
  /** By a random id that only the asking view is told. */
  const answerers = new Map<string, (answer: string) => void>();

  function interactionWith({ view }: Caller, attempt: AbortSignal): Interaction {
    const notices: SignInNotice[] = [];
    const prompts = new Set<SignInPrompt>();
    const report = () => {
      const value = JSON.parse(JSON.stringify({ notices, prompt: [...prompts][0] })) as JsonValue;
      if (!attempt.aborted) view.send({ type: 'fact', data: { name: 'signIn', value } });
    };
    return {
      notify({ message, url, code }) {
        notices.push({ message, url, code });
        report();
      },
      async prompt({ kind, message, placeholder, options = [], signal }) {
        const withdrawal = AbortSignal.any(signal ? [attempt, signal] : [attempt]);
        withdrawal.throwIfAborted();
        const prompt = { id: randomUUID(), kind, message, placeholder, options };
        const { promise, resolve, reject } = Promise.withResolvers<string>();
        withdrawal.addEventListener('abort', () => reject(withdrawal.reason));
        answerers.set(prompt.id, resolve);
        prompts.add(prompt);
        report();
        return promise.finally(() => {
          answerers.delete(prompt.id);
          prompts.delete(prompt);
          report();
        });
      },
    };
  }

  return {
    async 'signIn.run'({ key, method }, caller) {
      const ended = new AbortController();
      const interaction = interactionWith(caller, AbortSignal.any([caller.signal, ended.signal]));
      const attempt = bridge.need('authorization').begin({ key, method, interaction, signal: caller.signal });
      return (await attempt.finally(() => ended.abort())).status === 'authorized';
    },
    'signIn.answer': ({ prompt, answer }) => answerers.get(prompt)?.(answer),
    'signIn.forget'({ key }) {
      const records = recordsOf(bridge.ctx);
      if (!records?.deleteRecord) throw new KnownFailure('unavailable', 'credentials');
      return records.deleteRecord(key);
    },
  };
}
