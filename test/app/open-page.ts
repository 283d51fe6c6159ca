import {pages, togetherPage} from '../../source/app/routing/pages.ts';
import {ok} from '../../source/utils/result.ts';
import {openApp} from '../support/screen.tsx';

/** The app, opened on one of its pages. */
export function openPage(id: string, options = {}) {
	const page = [...pages, togetherPage, ...(options.environment?.pages ?? [])].find(candidate => candidate.id === id);
	const command = {name: id, summary: '', flags: [], createRoute: () => ok({type: 'openPage', page})};
	return openApp(id, {...options, commands: [command]});
}
