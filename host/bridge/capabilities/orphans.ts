// Tools and jobs run in process groups of their own, so they would outlive a Harness that is killed.
import type {} from '@deepseek-ai/dsh-subprocess';
import { Reaper } from '../../launcher/reaper.ts';
import type { Bridge } from '../bridge.ts';
import type { Capability } from '../capability.ts';

const GRACE_MS = 300;

export function orphans(bridge: Bridge): Capability {
  const service = bridge.ctx.get('subprocess');
  // Another provider's process ids may be those of another machine.
  if (bridge.owner !== 'dshline' || !service || !('terminateForHostExit' in service)) return {};
  const spawn = service.spawn.bind(service);
  let reaper: Reaper | undefined;
  // Harness announces no process, so its one way of starting them is wrapped.
  service.spawn = (spec) => {
    reaper ??= new Reaper('TERM', GRACE_MS);
    const handle = spawn(spec);
    const forget = reaper.watch(handle.pid);
    handle.done.then(() => handle.waitForExit()).then(forget, forget);
    return handle;
  };
  return {};
}
