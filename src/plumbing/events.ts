import mitt from 'mitt';
import { guard } from './errors';

export interface Emitter<Events> {
  /** Returns what stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void;
  clear(): void;
}

/** mitt, except that a listener that throws doesn't stop the others. */
export function createEmitter<Events extends Record<string, unknown>>(): Emitter<Events> {
  const emitter = mitt<Events>();
  return {
    on(name, listener) {
      const guarded = (event: Events[typeof name]) => void guard(() => listener(event));
      emitter.on(name, guarded);
      return () => emitter.off(name, guarded);
    },
    emit: (name, event) => emitter.emit(name, event),
    clear: () => emitter.all.clear(),
  };
}
