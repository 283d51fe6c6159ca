import {createHmac} from 'node:crypto';
import {chmodSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import ssh2 from 'ssh2';
import {createDiskStore} from '../../storage/file-store.ts';
import {describeStorageError} from '../../storage/notices.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {getFingerprint, parseKey} from './keys.ts';

export type HostKey = {
	/** The content of the key file. */
	privateKey: string;
	fingerprint: string;
	/** The HMAC of `message` under the private key, which no player can compute. */
	deriveSecret(message: string): string;
};

const fileName = 'host-key';

/** Generates the key if the file does not exist. */
function readKeyFile(directory: string): Result<string> {
	const path = join(directory, fileName);
	const store = createDiskStore(directory);
	try {
		if (!store.stat(fileName)) store.replace(fileName, ssh2.utils.generateKeyPairSync('ed25519').private);
		// A file restored from a backup may have lost its mode.
		chmodSync(path, 0o600);
		return ok(readFileSync(path, 'utf8'));
	} catch (error) {
		return err('storage', `The host key cannot be kept in ${directory}: ${describeStorageError(error)}.`);
	}
}

/** A corrupt key is never replaced, because every player's ssh would then report a changed host key. */
export function openHostKey(directory: string): Result<HostKey> {
	const file = readKeyFile(directory);
	if (!file.ok) return file;
	const key = parseKey(file.value);
	if (!key?.isPrivateKey()) {
		const path = join(directory, fileName);
		return err('invalid-host-key', `${path} is not a private key. Restore it, or delete it for a new one.`);
	}
	return ok({
		privateKey: file.value,
		fingerprint: getFingerprint(key),
		deriveSecret: message => createHmac('sha256', key.getPrivatePEM()).update(message).digest('hex'),
	});
}
