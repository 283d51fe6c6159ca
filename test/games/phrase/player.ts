export {chooseMove, invalidMoves} from '../hangman/player.ts';
