interface Content {
  readonly title: string;
  readonly byline?: string;
  readonly text?: string;
  /** What is changed, and how. */
  readonly rows?: readonly (readonly string[])[];
  readonly warnings?: readonly string[];
  /** The label of the button that agrees. */
  readonly accept?: string;
}

const styles = /* css */ `
  :host { all: initial; }
  dialog {
    width: min(440px, 86vw); padding: 20px; border: 1px solid #ffffff1f; border-radius: 12px; overflow-wrap: anywhere;
    background: #1b1e29; color: #e9ebf3; color-scheme: dark; font: 13px/1.45 Inter, system-ui, sans-serif; box-shadow: 0 16px 60px #000a;
  }
  dialog::backdrop { background: #07080d99; }
  h2 { margin: 0; font-size: 17px; }
  p { max-height: 22vh; margin: 10px 0 0; overflow: auto; white-space: pre-line; }
  p:empty, ul:empty { display: none; }
  .byline { margin-top: 2px; }
  .byline, small { color: #a3a9be; }
  .warning { padding: 6px 10px; border-radius: 6px; background: #ffd1661a; color: #ffd166; }
  ul { max-height: 34vh; margin: 12px 0 0; padding: 6px 12px; overflow: auto; border-radius: 8px; background: #11131b; list-style: none; }
  li { padding: 4px 0; }
  small { display: block; font-size: 12px; }
  footer { display: flex; justify-content: end; gap: 8px; margin-top: 16px; }
  button { height: 32px; padding: 0 16px; border: 0; border-radius: 6px; background: #2d3243; color: inherit; font: inherit; cursor: pointer; }
  button[value] { background: #ffb454; color: #261a06; font-weight: 650; }
  :focus-visible { outline: 2px solid #ffb454; outline-offset: 2px; }
`;

/** A stranger's words go in as text, and only so many of them. */
function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = '', ...children: Node[]) {
  const element = document.createElement(tag);
  element.append(...(text ? [text.slice(0, 2000)] : []), ...children);
  return element;
}

/** A modal question that needs nothing of the editor. Resolves to whether the player agreed. */
export function showDialog({ title, byline, text, rows = [], warnings = [], accept }: Content): Promise<boolean> {
  const buttons = [
    make('button', accept ? 'Cancel' : 'Close'),
    ...(accept ? [Object.assign(make('button', accept), { value: 'yes' })] : []),
  ];
  const dialog = make(
    'dialog',
    '',
    make('h2', title),
    Object.assign(make('p', byline), { className: 'byline' }),
    make('p', text),
    make('ul', '', ...rows.map(([what, how]) => make('li', what, make('small', how)))),
    ...warnings.map((warning) => Object.assign(make('p', warning), { className: 'warning' })),
    make('footer', '', ...buttons),
  );
  dialog.ariaLabel = title;
  for (const button of buttons) button.addEventListener('click', () => dialog.close(button.value));

  const host = make('div');
  const shadow = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(dialog);
  host.dataset.midplayPrompt = '';
  for (const name of ['keydown', 'pointerdown', 'mousedown', 'click', 'wheel'])
    host.addEventListener(name, (event) => event.stopPropagation());
  document.body.append(host);
  document.exitPointerLock?.();
  dialog.showModal();

  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      host.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}
