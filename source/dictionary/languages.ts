import type {Language, LanguageCode} from './language.ts';
import {alphabet} from './word-graph.ts';

const qwertyRows = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Except for English, `npm run words:calibrate` prints the fields from `lettersByFrequency` on. */
export const languages: Record<LanguageCode, Language> = {
	en: {
		code: 'en',
		name: 'English',
		alphabet,
		vowels: 'aeiou',
		keyboardRows: qwertyRows,
		lettersByFrequency: 'eariotnslcudpmhgbfywkvxzjq',
		weightedLetters: 'aaaaaabbcccdddeeeeeeeffgghhhiiiiijkkllllmmmnnnnooooopppprrrrrssssstttttuuuvwwxyyz',
		letterTiers: ['aeiou', 'lnrst', 'cdghmp', 'bfy', 'jkqvwxz'],
		boards: {
			sprint: {},
			classic: {
				dice: 'aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz',
			},
			big: {
				dice: 'aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu',
			},
		},
	},
	es: {
		code: 'es',
		name: 'Spanish',
		alphabet: 'abcdefghijklmnñopqrstuvwxyz',
		vowels: 'aeiou',
		keyboardRows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
		lettersByFrequency: 'aeroisntcdlmupbgvfhjzqxñykw',
		weightedLetters: 'aaaaaaaaaaeeeeeeeeerrrrrrroooooooiiiiiissssssnnnnnttttccccddddlllmmmuuppbgvfhjzxñykw',
		letterTiers: ['aeoiu', 'rsntc', 'dlmpbg', 'vfh', 'jzqxñykw'],
		boards: {
			sprint: {wordCountScales: {'3': 0.8, '4': 0.87, '5': 1.11, '6': 1.17}},
			classic: {
				dice: 'aaeooi aaeooi aeeoii aeeoiu aeeoiu aeeoiu arnclb arnclb asnclg asnclg rsncmv rstdmv rstdmf rstdph rstdpj rntdpz',
				wordCountScales: {'3': 1.19, '4': 1.35, '5': 1.71, '6': 1.87},
			},
			big: {
				dice: 'aaeeoi aaeooi aaeooi aaeooi aaeoii aeeoiu aeeoiu aeeoiu aeeoiu aeeoiu arntdp arnclb asnclb asnclb rsnclg rsnclg rsnclg rsncmv rstcmv rstdmf rstdmf rstdmh rstdpj rntdpz rntdpq',
				wordCountScales: {'3': 1.1, '4': 1.21, '5': 1.42, '6': 1.48},
			},
		},
	},
	fr: {
		code: 'fr',
		name: 'French',
		alphabet,
		vowels: 'aeiouy',
		keyboardRows: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
		lettersByFrequency: 'eriastnouclpmdgvbfhqzxyjkw',
		weightedLetters: 'eeeeeeeeeeeerrrrrrriiiiiiiaaaaaassssssttttttnnnnnnooooouuuuccclllpppmmmddgvbfhzxyjkw',
		letterTiers: ['eiaou', 'rstnc', 'lpmdgv', 'bfh', 'qzxyjkw'],
		boards: {
			sprint: {wordCountScales: {'3': 0.75, '4': 0.75, '5': 0.91, '6': 0.97}},
			classic: {
				dice: 'eeiiao eeiaao eeiaou eeiaou eeiaou eiiaou ertnlg ertnpv estnpv estcpf rstcmf rstcmb rsncmb rsnldh rsnldq rtnlgz',
				wordCountScales: {'3': 1.01, '4': 1.08, '5': 1.47, '6': 1.66},
			},
			big: {
				dice: 'eeiiao eeiiao eeiaau eeiaou eeiaou eeiaou eeiaou eeiaou eeiaou eeiaoy ertnlg estnpg estnpg rstnpv rstcpv rstcpv rstcmf rstcmf rsncmb rsncmb rsnlmh rsnldh rtnldq rtnldz rtnldx',
				wordCountScales: {'3': 0.88, '4': 0.92, '5': 1.15, '6': 1.22},
			},
		},
	},
	de: {
		code: 'de',
		name: 'German',
		alphabet,
		vowels: 'aeiou',
		foldings: {ä: 'ae', ö: 'oe', ü: 'ue'},
		keyboardRows: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
		lettersByFrequency: 'enrtsaihlugcobmfdkpzwvjyxq',
		weightedLetters: 'eeeeeeeeeeeeennnnnnnrrrrrrttttttsssssaaaaaiiiiihhhhlllluuuugggcccoobbmmffddkkpzwvjyx',
		letterTiers: ['eaiuo', 'nrtsh', 'lgcbmf', 'dkp', 'zwvjyxq'],
		boards: {
			sprint: {wordCountScales: {'3': 0.51, '4': 0.49, '5': 0.54, '6': 0.56}},
			classic: {
				dice: 'eeeaiu eeaaiu eeaiio eeaiuo eeaiuo enthgf enthgf erthcd erthcd erthck nrslbk nrslbp nrslbp nrslmz ntsgmw ntsgmv',
				wordCountScales: {'3': 0.8, '4': 0.88, '5': 1.2, '6': 1.33},
			},
			big: {
				dice: 'eeeaiu eeeaiu eeeaiu eeeaiu eeeaio eeeaio eeaiuo eeaiuo eeaiuo erthgf nrthgf nrthcd nrthcd nrshcd nrslck nrslck nrslbk nrslbp ntslbp ntslbz ntslmz ntsgmw ntsgmw rthgmv rthgfv',
				wordCountScales: {'3': 0.69, '4': 0.72, '5': 0.89, '6': 0.91},
			},
		},
	},
	pt: {
		code: 'pt',
		name: 'Portuguese',
		alphabet,
		vowels: 'aeiou',
		keyboardRows: qwertyRows,
		lettersByFrequency: 'aeorisntcdmulpvgbfhqzxjkyw',
		weightedLetters: 'aaaaaaaaaaeeeeeeeeooooooorrrrrrriiiiiissssssnnnnnttttccccddddmmmuuulllppvvgbfhzxjkyw',
		letterTiers: ['aeoiu', 'rsntc', 'dmlpvg', 'bfh', 'qzxjkyw'],
		boards: {
			sprint: {wordCountScales: {'3': 0.9, '4': 0.94, '5': 1.17, '6': 1.15}},
			classic: {
				dice: 'aaeeoi aaeooi aaeooi aaeoii aaeoiu aeeoiu aeeoiu asncdp rsncmp rsncmv rsncmv rstcmg rstdlg rstdlb rntdlf rntdph',
				wordCountScales: {'3': 1.4, '4': 1.54, '5': 1.94, '6': 2.08},
			},
			big: {
				dice: 'aaeooi aaeooi aaeooi aaeoii aeeoii aeeoiu aeeoiu aeeoiu aeeoiu aeooiu arncmv arncmv asncmg asncmg asncmg rsnclb rstclb rstdlf rstdlf rstdlh rstdph rstdpq rstdpz rntdpx rncmvj',
				wordCountScales: {'3': 1.12, '4': 1.19, '5': 1.36, '6': 1.29},
			},
		},
	},
	nl: {
		code: 'nl',
		name: 'Dutch',
		alphabet,
		vowels: 'aeiou',
		keyboardRows: qwertyRows,
		lettersByFrequency: 'enraitosldgkvupmhcbjwfzyxq',
		weightedLetters: 'eeeeeeeeeeeeennnnnnnrrrrrraaaaaiiiiitttttooooossssllllddddgggkkkvvuuppmmhhccbbjwfzyx',
		letterTiers: ['eaiou', 'nrtsl', 'dgkvpm', 'hcb', 'jwfzyxq'],
		boards: {
			sprint: {wordCountScales: {'3': 0.59, '4': 0.45, '5': 0.4, '6': 0.36}},
			classic: {
				dice: 'eeeaio eeeaio eeeaio eeaaio eeaiou eeaiou nrtlkm nrsdkc nrsdvc nrsdvb nrsdvb ntsgpj ntlgpj ntlghw rtlghf rtlkmz',
				wordCountScales: {'3': 0.78, '4': 0.71, '5': 0.77, '6': 0.87},
			},
			big: {
				dice: 'eeeaio eeeaio eeeaio eeeaio eeaaio eeaiou eeaiou eeaiou eeaiou ertdkm ertdkm nrsdvc nrsdvc nrsdvc nrsdvb nrsdpb nrsgpb nrsgpj ntlgpj ntlghw ntlghw ntlghf ntlkhf rtlkmz rtlkmz',
				wordCountScales: {'3': 0.64, '4': 0.57, '5': 0.57, '6': 0.57},
			},
		},
	},
	pl: {
		code: 'pl',
		name: 'Polish',
		alphabet: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
		vowels: 'aąeęioóuy',
		keyboardRows: ['wertyuiopóż', 'asdfghjklłś', 'zcbnmąćęńź'],
		lettersByFrequency: 'aieozrnwyscpmkdtułljbgęąśćhóżfńź',
		weightedLetters: 'aaaaaaaiiiiiieeeeeeooooozzzzzrrrrnnnnwwwyyyssscccpppmmmkkkdddtttuułłlljjbgęąśćhóżfńź',
		letterTiers: ['aieoy', 'zrnws', 'cpmkdt', 'ułl', 'jbgęąśćhóżfńź'],
		boards: {
			sprint: {wordCountScales: {'3': 0.38, '4': 0.31, '5': 0.33, '6': 0.34}},
			classic: {
				dice: 'aiieou aieeou aieoyu aieoyę aieoyą aieoyó arwpdl arwpdj zrspdj znsptb znsmtb znsmtg zncmłś znckłć rwckłh rwcklż',
				wordCountScales: {'3': 0.41, '4': 0.34, '5': 0.34, '6': 0.3},
			},
			big: {
				dice: 'aaieoy aaieou aaieou aiieou aieeou aieoyę aieoyę aieoyą aieoyą aieoyó arspdj zrspdj znspdj znsmtb znsmtb znsmtg zncmtg zncmtś znckłś zwckłć rwckłć rwckłh rwpklh rwpdlż rwpdlf',
				wordCountScales: {'3': 0.33, '4': 0.27, '5': 0.25, '6': 0.2},
			},
		},
	},
};
