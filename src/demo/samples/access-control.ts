import { javaListing, trace } from './code.ts';
import { finding } from './finding.ts';
import { cheatSheet, cwe, fix } from './fix.ts';
import { fencedHtml, replay } from './replay.ts';

const receipts = javaListing(
  'orders/ReceiptController.java',
  'receipt',
  23,
  `
@PostMapping("/api/orders/receipt")
public Receipt receipt(@RequestBody ReceiptQuery query, @AuthenticationPrincipal Account me) {
    long orderId = query.orderId();
    Order order = orders.findById(orderId).orElseThrow(NotFound::new);
    return Receipt.of(order, me.locale());
}`,
);

const receiptFor = (requestId: string): string =>
  JSON.stringify({
    orderId: 50412,
    account: 'customer-1041',
    total: '84.50',
    invoice: 'customer-1041/inv-7c41e9.pdf',
    requestId,
  });

export const receiptAuthorization = finding({
  vulId: 'v3',
  category: 'Incorrect Authorization',
  severity: 'HIGH',
  cweId: 'CWE-863',
  apiMethod: 'POST',
  apiPath: '/api/orders/receipt',
  description: `The receipt endpoint checks that the caller is signed in, but not that the order is theirs. Order numbers are sequential, so one customer can read every receipt.

Each receipt names the buyer, the total and the file that holds the invoice.`,
  ...trace({
    source: [receipts, '@RequestBody ReceiptQuery query', 'The caller chooses the order number.'],
    via: [[receipts, 'query.orderId()']],
    sink: [receipts, 'orders.findById(orderId)', 'The order is loaded whoever owns it.'],
  }),
  ...replay({
    postData: '{"orderId":50412}',
    headers: {
      Host: 'shop.example',
      'Content-Type': 'application/json',
      Cookie: 'SESSION=session-of-customer-2087',
    },
    responses: {
      original: receiptFor('req-301'),
      attacker: receiptFor('req-302'),
      unauthenticated: '{"error":"Sign in to continue"}',
    },
    statusCodes: { original: 200, attacker: 200, unauthenticated: 401 },
    similarities: {
      originalVsAttacker: 0.99,
      originalVsUnauthenticated: 0.12,
      attackerVsUnauthenticated: 0.12,
    },
    reasoning:
      'customer-2087 received the same receipt as its owner, customer-1041, apart from the request id. A caller with no session was refused, so the data is not meant to be public.',
    poc: `Sign in as \`customer-2087\` and run this on the shop's origin:

${fencedHtml(`<script type="module">
  const reply = await fetch('https://shop.example/api/orders/receipt', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ orderId: 50412 }),
  });
  console.log(await reply.json());
</script>`)}`,
  }),
  fixSuggestion: fix({
    principle: 'Look records up within what the caller owns.',
    fix_method: 'Add the account to the query and answer 404 when nothing matches.',
    code_example: {
      before: 'Order order = orders.findById(orderId).orElseThrow(NotFound::new);',
      after:
        'Order order = orders.findByIdAndAccountId(orderId, me.id())\n    .orElseThrow(NotFound::new);',
      explanation: "Another customer's order looks the same as one that does not exist.",
    },
    alternatives: [
      {
        title: 'Use a method policy',
        description: 'Put the ownership rule in one bean and call it from @PreAuthorize.',
        use_case: 'When support staff also need to read receipts.',
      },
    ],
    temp_mitigation: [
      {
        title: 'Limit receipt requests',
        description: 'Alert on any account that asks for more than 20 different orders in an hour.',
        urgency: 'medium',
      },
    ],
    references: [
      cheatSheet('Authorization', 'Checking permission on every request.'),
      cwe(863, 'The definition of the weakness.'),
    ],
    confidence: 'high',
  }),
});
