import type {ReactNode} from 'react';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {RaceReviewScreen} from '../shared/word-race/review-screen.tsx';
import type {RaceView} from '../shared/word-race/view.ts';
import {variant} from './rules.ts';

export function ReviewScreen(props: ReviewScreenProps<RaceView>): ReactNode {
	return <RaceReviewScreen {...props} variant={variant} />;
}
