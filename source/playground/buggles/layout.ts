import type {Area} from '../../ui/hooks/use-layout.ts';

const panelWidth = 27;
/** The height of the panel with the rule. A lower one leaves the rule to the message. */
export const fullPanelHeight = 16;
export const messageRowCount = 2;

export type BugglesLayout = {
	/** "row" is a single row below the world. */
	panelPosition: 'side' | 'below' | 'row';
	world: Area;
	panel: Area;
};

export function getLayout(area: Area): BugglesLayout {
	const {width} = area;
	const height = area.height - messageRowCount - 1;
	const isTall = height >= fullPanelHeight + 12 && width < 2.4 * height;
	if (width >= 60 && !isTall) {
		return {
			panelPosition: 'side',
			world: {...area, width: width - panelWidth, height},
			panel: {...area, width: panelWidth, height},
		};
	}
	const panel = isTall ? {...area, width: panelWidth, height: fullPanelHeight} : {...area, height: 1};
	return {panelPosition: isTall ? 'below' : 'row', world: {...area, height: height - panel.height}, panel};
}
