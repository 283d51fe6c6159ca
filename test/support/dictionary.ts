import {fileURLToPath} from 'node:url';
import {createGameServices} from '../../source/app/game-services.ts';

export const wordsDirectory = fileURLToPath(new URL('../../dist/words', import.meta.url));
export const {getDictionary} = createGameServices(wordsDirectory);
export const dictionary = getDictionary('en');
