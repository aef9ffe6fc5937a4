import type { SessionServices } from '../services.ts';
import { DeadEndDetector } from './dead-end-detector.ts';
import { FinishDetector } from './finish-detector.ts';

/** Checks each position of a full game for a finish and for a dead end. */
export class EndDetectors {
  readonly finish: FinishDetector;
  readonly deadEnd: DeadEndDetector;

  constructor(services: SessionServices) {
    const { store } = services;
    this.finish = new FinishDetector(services);
    this.deadEnd = new DeadEndDetector(services);
    const checkPosition = () => {
      if (store.phase !== 'playing') return;
      this.finish.checkPosition();
      this.deadEnd.checkPosition();
    };
    store.events.subscribe((event) => {
      const isReconnection = event.type === 'visibility' && !event.previous.isConnected;
      if (event.type === 'start' || event.type === 'move' || isReconnection) checkPosition();
    });
    checkPosition();
  }
}
