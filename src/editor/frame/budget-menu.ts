import type { Document } from '../../document/types';
import type { Emitter } from '../../plumbing/events';
import { ledgerLink } from '../../runtime/budget/budget';
import type { Ledger } from '../../runtime/budget/ledger';
import { type Resource, resourceNames, resources } from '../../runtime/budget/resources';
import { el, setAttributes } from '../dom';
import type { EditorEvents } from '../events';
import { icons } from '../icons';
import type { Selectables } from '../selection/selectables';
import type { SharedSelection } from '../selection/selection';
import type { Widget } from '../widget';
import type { Menus } from './menus';

const mostNamed = 3;
/** From this share of a limit on, it is shown as a warning. */
const nearlyFull = 0.8;

export interface BudgetMenuNeeds {
  readonly publicDocument: Document;
  readonly events: Emitter<EditorEvents>;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly menus: Menus;
}

interface Share {
  readonly title: string;
  readonly kind: string;
  readonly id: string;
  readonly amount: number;
  readonly isSetAside: boolean;
  readonly isModded: boolean;
}

/** How much of one resource is taken, and by what. */
interface Use {
  readonly noun: string;
  readonly used: number;
  readonly limit: number;
  readonly largest: readonly Share[];
  readonly others: number;
}

const format = (amount: number) =>
  amount.toLocaleString('en', { notation: amount < 1e5 ? 'standard' : 'compact', maximumFractionDigits: 1 });

function useOf(ledger: Ledger, resource: Resource): Use {
  const shares: Share[] = [];
  for (const { claimant, cost, isGranted } of ledger.entries) {
    const amount = cost.find((each) => each.resource === resource)?.amount;
    const { title, kind, id, mod } = claimant;
    if (amount)
      shares.push({ title, kind: kind.name, id, amount, isSetAside: !isGranted, isModded: mod !== undefined });
  }
  const { noun, isForMods } = resources[resource];
  return {
    noun: noun.charAt(0).toUpperCase() + noun.slice(1) + (isForMods ? ' that mods add' : ''),
    used: ledger.used(resource),
    limit: ledger.limitOf(resource),
    largest: shares.sort((a, b) => b.amount - a.amount).slice(0, mostNamed),
    others: Math.max(shares.length - mostNamed, 0),
  };
}

/** Shows how much of the budget the level takes, and what takes the most. */
export function createBudgetMenu({ publicDocument, events, selection, selectables, menus }: BudgetMenuNeeds): Widget {
  function createShare({ title, kind: kindName, id, amount, isSetAside, isModded }: Share): HTMLElement {
    const kind = [...selectables.kinds.keys()].find(({ name }) => name === kindName);
    const notes = [isModded && 'a mod’s', isSetAside && 'set aside'].filter(Boolean);
    const parts = [el('span', 'label', title), el('span', 'detail', [...notes, format(amount)].join(' · '))];
    if (!kind || publicDocument.get(kind, id) === undefined) return el('p', 'choice', ...parts);
    const button = setAttributes(el('button', 'choice', ...parts), { title: 'Show it' });
    button.addEventListener('click', () => {
      selection.set([{ kind, id }]);
      events.emit('reveal', undefined);
    });
    return button;
  }

  function createUse({ noun, used, limit, largest, others }: Use): HTMLElement {
    const heading = el(
      'p',
      'choice heading',
      el('span', 'label', noun),
      el('span', 'detail', `${format(used)} of ${format(limit)}`),
    );
    const meter = setAttributes(el('div', 'meter'), {
      role: 'meter',
      'aria-label': noun,
      'aria-valuenow': used,
      'aria-valuemax': limit,
    });
    meter.style.setProperty('--share', `${(100 * used) / limit}%`);
    const rest = others > 0 ? [el('p', 'choice rest', `And ${format(others)} more`)] : [];
    const isTight = used >= limit * nearlyFull || largest.some(({ isSetAside }) => isSetAside);
    return setAttributes(el('section', '', heading, meter, ...largest.map(createShare), ...rest), {
      'data-tight': isTight || undefined,
    });
  }

  const action = { label: 'Budget', icon: icons.budget, hint: 'How much the level may hold, and what takes it' };
  const button = menus.createButton(action, (panel) =>
    panel.dynamic(
      () => ledgerLink.find(publicDocument)?.version,
      (inner) => {
        const ledger = ledgerLink.find(publicDocument);
        const uses = resourceNames.flatMap((name) => (ledger?.wantedOf(name) ? useOf(ledger, name) : []));
        inner.note(uses.length === 0 ? 'The level takes nothing from the budget yet.' : '');
        inner.custom({ element: el('div', 'choices uses budget', ...uses.map(createUse)) });
      },
    ),
  );
  return {
    element: button.element,
    refresh() {
      const ledger = ledgerLink.find(publicDocument);
      const isTight = resourceNames.some((name) => ledger && ledger.wantedOf(name) > ledger.limitOf(name) * nearlyFull);
      button.refresh?.();
      button.element.hidden = !ledger;
      setAttributes(button.element, { 'data-tight': isTight || undefined });
    },
  };
}
