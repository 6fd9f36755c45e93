import { BladeApi, BladeController, type BladePlugin, createPlugin } from '@tweakpane/core';
import * as essentials from '@tweakpane/plugin-essentials';
import { Pane } from 'tweakpane';
import { el } from '../dom';
import { scrubByFields } from './scrub';

class SlotController extends BladeController {}

/** An empty blade, for controls that Tweakpane doesn't have. */
const slotPlugin = /* @__PURE__ */ createPlugin<BladePlugin<{ view: 'slot' }>>({
  id: 'slot',
  type: 'blade',
  accept: ({ view }) => (view === 'slot' ? { params: { view } } : null),
  controller({ blade, viewProps }) {
    const element = el('div', 'slot');
    viewProps.bindClassModifiers(element);
    return new SlotController({ blade, viewProps, view: { element } });
  },
  api: ({ controller }) => (controller instanceof SlotController ? new BladeApi(controller) : null),
});

/** A pane, and the CSS that it needs. */
export function createPane(container: HTMLElement): { pane: Pane; css: string } {
  // Tweakpane adds <style> to its document's head, which would touch the game's page and break its security policy.
  // A head that is in no document collects the CSS instead.
  const head = el('head');
  const document = Object.defineProperty(container.ownerDocument.implementation.createHTMLDocument(), 'head', {
    value: head,
  });
  const pane = new Pane({ container, document });
  pane.registerPlugin(essentials);
  pane.registerPlugin({ id: 'midplay', plugin: slotPlugin });
  scrubByFields(container);
  // A picker that opens at the foot of the panel would otherwise be out of sight.
  container.addEventListener('transitionend', ({ target }) => {
    if (target instanceof Element && target.matches('.tp-colv_p, .tp-p2dv_p'))
      target.scrollIntoView({ block: 'nearest' });
  });
  return { pane, css: head.textContent };
}
