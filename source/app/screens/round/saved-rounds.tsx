import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Frame} from '../../../ui/components/frame.tsx';
import {List} from '../../../ui/components/list.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {useApp} from '../../app-context.ts';
import {listUnfinishedRounds} from '../../saved-rounds.ts';
import {GamePictureView, minPictureSize} from '../game-picture.tsx';

export function SavedRounds(): ReactNode {
	const {environment, send} = useApp();
	const area = useLayout();
	const [rounds] = useState(() => listUnfinishedRounds(environment));
	const width = Math.min(area.width, 66);
	const height = Math.min(area.height, Math.max(1, rounds.length));
	const pictureHeight = Math.min(24, area.height - height - 2);
	const {index, binding} = useSelection(rounds.length, {hintText: 'choose', pageSize: height});
	const picture = pictureHeight >= minPictureSize.height && rounds[index]?.config.game.picture;
	const openRound = (roundIndex: number): void => send(rounds[roundIndex]?.route ?? {type: 'goBack'});
	const keymap: Keymap = [
		binding,
		{keys: ['enter', 'space'], hint: ['Enter', 'continue'], handler: () => openRound(index)},
	];
	return (
		<Frame keymap={keymap}>
			<Box alignSelf="center" flexDirection="column" rowGap={1}>
				{picture && <GamePictureView picture={picture} {...area} width={width} height={pictureHeight} />}
				<List
					items={rounds}
					index={index}
					width={width}
					height={height}
					formatItem={({description}) => description}
					onClick={openRound}
				/>
			</Box>
		</Frame>
	);
}
