import { finding } from './finding.ts';
import { fix } from './fix.ts';
import type { SampleDetail } from './types.ts';

export const detailedErrors = finding({
  vulId: 'v4',
  category: 'Information Exposure Through Error Messages',
  severity: 'low',
  cweId: 'CWE-209',
  apiMethod: 'GET',
  apiPath: '/api/invoices/download',
  location: 'src/main/java/example/shop/web/ErrorAdvice.java:22',
  description:
    "An unhandled exception is sent to the caller word for word. Asking for a missing invoice reveals how the server's folders are laid out.",
  pocScript:
    "curl -s 'https://shop.example/api/invoices/download?file=none.pdf' -b customer-2087.cookies",
  pocScriptOutput:
    '{"error":"java.nio.file.NoSuchFileException: /srv/lantern/invoices/customer-2087/none.pdf"}',
  fixSuggestion: fix({
    principle: 'Details of a failure belong in the log.',
    fix_method: 'Log the exception and answer with a fixed message and the request id.',
    code_example: {
      before: 'return Map.of("error", exception.toString());',
      after:
        'log.error("Request {} failed", requestId, exception);\nreturn Map.of("error", "The request failed", "requestId", requestId);',
      explanation: 'Support can still find the cause from the request id.',
    },
    confidence: 'high',
  }),
});

/** The service withholds the details of a finding that has not been purchased. */
export const withheldLogExposure: SampleDetail = {
  vulId: 'v15',
  category: 'Sensitive Information in Log Files',
  severity: 'Low',
  cweId: 'CWE-532',
  apiMethod: 'POST',
  apiPath: '/api/gift-cards/redeem',
  location: 'src/main/java/example/shop/checkout/GiftCardController.java:46',
  purchaseStatus: 'UNPURCHASED',
};
