import { execFileSync } from 'node:child_process';

export function selfSigned() {
  const args = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout -'.split(' ');
  const pem = execFileSync('openssl', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  return { key: pem, cert: pem };
}
