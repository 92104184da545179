import { javaListing, trace } from './code.ts';
import { finding } from './finding.ts';
import { fix } from './fix.ts';

const registration = javaListing(
  'accounts/RegistrationController.java',
  'register',
  35,
  `
@PostMapping("/api/accounts")
public AccountView register(@RequestBody Registration form) {
    byte[] password = form.password().getBytes(UTF_8);
    String hash = DigestUtils.md5DigestAsHex(password);
    return AccountView.of(accounts.create(form.email(), hash));
}`,
);

export const weakPasswordHash = finding({
  vulId: 'v8',
  category: 'Weak Password Hashing',
  severity: 'MEDIUM',
  cweId: 'CWE-916',
  apiMethod: 'POST',
  apiPath: '/api/accounts',
  description:
    'Customer and staff passwords are stored as **unsalted MD5**. Anyone who obtains the `accounts` table can test guesses very quickly, and can see which accounts share a password.',
  ...trace({
    source: [registration, '@RequestBody Registration form', 'The new password arrives here.'],
    via: [[registration, 'form.password()']],
    sink: [
      registration,
      'DigestUtils.md5DigestAsHex(password)',
      'It is hashed once, with no salt.',
    ],
  }),
  pocScript: `for name in probe-1 probe-2; do
  curl -so /dev/null https://shop.example/api/accounts \\
    --json '{"email": "'$name'@mail.example", "password": "same for both"}'
done
psql lantern_staging -Atc "SELECT count(*) || ' accounts, ' || count(DISTINCT password_hash)
  || ' distinct hash' FROM accounts WHERE email LIKE 'probe-%'"`,
  pocScriptOutput: '2 accounts, 1 distinct hash',
  fixSuggestion: fix({
    principle: 'Store passwords with a salted hash that is slow by design.',
    fix_method:
      'Use Argon2id for new passwords and rehash old ones at the next sign-in.\nReset staff passwords now.',
    code_example: {
      before: 'String hash = DigestUtils.md5DigestAsHex(password);',
      after:
        'var encoder = new Argon2PasswordEncoder(16, 32, 1, 19_456, 2);\nString hash = encoder.encode(form.password());',
      explanation: 'Each hash gets its own salt, and each guess costs 19 MiB of memory.',
    },
    confidence: 'high',
  }),
});

const callback = javaListing(
  'payments/CallbackController.java',
  'settle',
  41,
  `
@PostMapping("/api/payments/callback")
public void settle(@RequestBody String body, @RequestHeader HttpHeaders headers) {
    String signature = headers.getFirst("X-Signature");
    if (signature != null && !verifier.matches(body, signature)) {
        throw new Forbidden();
    }
    PaymentEvent event = PaymentEvent.parse(body);
    orders.apply(event);
}`,
);

export const unsignedPayment = finding({
  vulId: 'v11',
  category: 'Improper Signature Verification',
  severity: 'critical',
  cweId: 'CWE-347',
  apiMethod: 'POST',
  apiPath: '/api/payments/callback',
  description: `The payment callback verifies its signature only when one is sent. A request with no \`X-Signature\` header is trusted as if the payment provider had made it.

Anyone can mark an order as paid or refunded, and paid orders go to the warehouse without review.`,
  ...trace({
    source: [callback, '@RequestBody String body', 'The endpoint is open to the internet.'],
    via: [
      [callback, 'signature != null'],
      [callback, 'PaymentEvent.parse(body)'],
    ],
    sink: [callback, 'orders.apply(event)', 'The unverified event changes the order.'],
  }),
  pocScript: `status() { curl -s https://shop.example/api/orders/50977 -b customer-2087.cookies | jq -r .status; }

status
curl -s https://shop.example/api/payments/callback --json '{"orderId": 50977, "type": "paid"}'
status`,
  pocScriptOutput: 'AWAITING_PAYMENT\nPAID',
  fixSuggestion: fix({
    principle: 'A missing signature is an invalid signature.',
    fix_method: "Refuse unsigned callbacks, then compare paid orders with the provider's records.",
    code_example: {
      before:
        'if (signature != null && !verifier.matches(body, signature)) {\n    throw new Forbidden();\n}',
      after:
        'if (signature == null || !verifier.matches(body, signature)) {\n    throw new Forbidden();\n}',
      explanation: 'Leaving the header out no longer skips the check.',
    },
    confidence: 'high',
  }),
});
