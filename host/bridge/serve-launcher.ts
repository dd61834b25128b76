// Harness as the launcher's child: the view is at the other end of Node's IPC channel.
import type { FromBridge, ToBridge } from '../../pkg/protocol.d.ts';
import type { Bridge } from './bridge.ts';

export function serveLauncher(bridge: Bridge): void {
  // Once the launcher is gone, an unguarded write would end Harness before it has flushed.
  const send = (message: FromBridge[] | 'listening') => process.connected && process.send?.(message, () => {});
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  const view = bridge.addView(send);
  // A connection is for the page's server.
  process.on('message', (message: ToBridge | 'connection') => message === 'connection' || view.receive(message));
  if (process.connected) process.once('disconnect', () => void bridge.exit(0));
  else void bridge.exit(0);
  void bridge.started.then(() => send('listening'));
}
