import {render} from 'ink';
import {createElement} from 'react';
import {Board} from './stock-board.js';

render(createElement(Board));
