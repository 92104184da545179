import { javaListing, listing, trace } from './code.ts';
import { finding } from './finding.ts';
import { cheatSheet, cwe, fix } from './fix.ts';

const coupon = javaListing(
  'checkout/CouponController.java',
  'check',
  31,
  `
@GetMapping(value = "/checkout/coupon", produces = MediaType.TEXT_HTML_VALUE)
public ResponseEntity<String> check(@RequestParam String code) {
    if (coupons.isActive(code)) return ResponseEntity.ok(APPLIED_NOTICE);
    String notice = "<p>No coupon is named " + code + ".</p>";
    return ResponseEntity.ok(notice);
}`,
);

export const couponScripting = finding({
  vulId: 'v2',
  category: 'Cross Site Scripting',
  severity: 'medium',
  cweId: 'CWE-79',
  cvssScore: 6.1,
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  apiMethod: 'GET',
  apiPath: '/checkout/coupon',
  description:
    "An unknown coupon code is written back into the page without escaping. A customer who follows a crafted link runs its author's script on the checkout page.",
  ...trace({
    source: [coupon, '@RequestParam String code', 'The coupon code comes from the link.'],
    via: [[coupon, '+ code +']],
    sink: [coupon, 'ResponseEntity.ok(notice)', 'The notice is sent as HTML.'],
  }),
  pocScript: `curl -sG https://shop.example/checkout/coupon \\
  --data-urlencode 'code=<script>alert(document.domain)</script>'`,
  pocScriptOutput: '<p>No coupon is named <script>alert(document.domain)</script>.</p>',
  fixSuggestion: fix({
    principle: 'Escape a value at the point where it enters HTML.',
    fix_method: 'Pass the code through HtmlUtils.htmlEscape, or move the notice into a template.',
    code_example: {
      before: 'String notice = "<p>No coupon is named " + code + ".</p>";',
      after: 'String notice = "<p>No coupon is named " + HtmlUtils.htmlEscape(code) + ".</p>";',
      explanation: 'The browser shows angle brackets in the code as text.',
    },
    confidence: 'high',
  }),
});

const reviews = javaListing(
  'reviews/ReviewController.java',
  'submit',
  44,
  `
@PostMapping("/api/reviews")
public Review submit(@RequestBody ReviewForm form, @AuthenticationPrincipal Account me) {
    return reviews.save(Review.pending(me, form.productId(), form.text()));
}`,
);

const queue = listing(
  'web/admin/review-queue.js',
  'showQueue',
  12,
  `
export async function showQueue(list) {
  const reply = await fetch('/admin/api/reviews?state=pending');
  for (const review of await reply.json()) {
    const item = document.createElement('li');
    item.innerHTML = review.text;
    list.append(item);
  }
}`,
);

export const reviewScripting = finding({
  vulId: 'v9',
  category: 'Cross Site Scripting',
  severity: 'High',
  cweId: 'CWE-79',
  // The vector works out at 9.0. The demo needs one score that disagrees with its vector.
  cvssScore: 8.8,
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:H',
  apiMethod: 'POST',
  apiPath: '/api/reviews',
  description: `The moderation queue shows the text of each review as HTML. Any customer can leave a review whose script runs for the next staff member who opens the queue. That script can:

- read whatever the back office shows
- call any \`/admin/api\` endpoint as that staff member
- delete the review that carried it`,
  ...trace({
    source: [reviews, '@RequestBody ReviewForm form', 'A customer writes the review.'],
    via: [
      [reviews, 'form.text()'],
      [queue, 'reply.json()'],
    ],
    sink: [queue, 'item.innerHTML = review.text', 'The stored text is parsed as HTML.'],
  }),
  pocScript: `import requests
from lantern_test import cookies_of, browser_as

text = """<img src=x onerror="document.title='review script ran'">"""
requests.post("https://shop.example/api/reviews", cookies=cookies_of("customer-2087"),
              json={"productId": 311, "text": text}, timeout=10)

with browser_as("staff-07") as page:
    page.goto("https://shop.example/admin/reviews", wait_until="networkidle")
    print("title:", page.title())`,
  pocScriptOutput: 'title: review script ran',
  fixSuggestion: fix({
    principle: 'Treat stored text as untrusted wherever it is shown.',
    fix_method: 'Set textContent, then check the other back office pages for innerHTML.',
    code_example: {
      before: 'item.innerHTML = review.text;',
      after: 'item.textContent = review.text;',
      explanation: 'The text is never parsed, so reviews that are already stored become safe too.',
    },
    alternatives: [
      {
        title: 'Sanitize the markup',
        description: 'Pass the text through DOMPurify with a short list of allowed tags.',
        use_case: 'When reviews must keep bold text and lists.',
      },
    ],
    temp_mitigation: [
      {
        title: 'Forbid inline scripts',
        description: "Send Content-Security-Policy: script-src 'self' on every back office page.",
        urgency: 'high',
      },
    ],
    references: [
      cheatSheet('DOM based XSS Prevention', 'Safe ways to put text into a page.'),
      cwe(79, 'The definition of the weakness.'),
    ],
    confidence: 'high',
  }),
});
