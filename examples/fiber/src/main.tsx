import { MidplayProvider } from 'midplay/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Game } from './game';
import level from './level.json';

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <MidplayProvider game="marble" level={level} editor={{ load: () => import('midplay/editor'), access: 'designer' }}>
      <Game />
    </MidplayProvider>
  </StrictMode>,
);
