import {type ReactNode, useState} from 'react';
import type {MoveResult} from '../../engine/rules.ts';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import type {Move, View} from './rules.ts';
import {SolvingScreen} from './solving-screen.tsx';
import {TextEntryScreen} from './text-entry-screen.tsx';

export function PlayScreen(props: PlayScreenProps<View, Move>): ReactNode {
	const {view, sendMove, exitButtons} = props;
	const [isEditing, setEditing] = useState(false);

	function submitText(text: string): MoveResult {
		const result = sendMove({type: 'text', text});
		if (result.ok) setEditing(false);
		return result;
	}

	if (view.cipher && !isEditing) return <SolvingScreen {...props} onEdit={() => setEditing(true)} />;
	return (
		<TextEntryScreen
			initialText={view.cipher.toUpperCase()}
			exitButtons={exitButtons}
			onSubmit={submitText}
			onCancel={isEditing ? () => setEditing(false) : undefined}
		/>
	);
}
