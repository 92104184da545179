import { javaListing, trace } from './code.ts';
import { finding } from './finding.ts';
import { fix } from './fix.ts';

const history = javaListing(
  'orders/OrderHistoryController.java',
  'list',
  27,
  `
@GetMapping("/api/orders")
public List<OrderView> list(@RequestParam String status, @AuthenticationPrincipal Account me) {
    String filter = " AND status = '" + status + "'";
    String sql = "SELECT * FROM orders WHERE account_id = ?" + filter;
    return jdbc.query(sql, ORDER_VIEW_MAPPER, me.id());
}`,
);

export const orderFilterInjection = finding({
  vulId: 'v12',
  category: 'SQL Injection',
  severity: 'high',
  cweId: 'CWE-89',
  apiMethod: 'GET',
  apiPath: '/api/orders',
  description:
    "The order history binds the account id but concatenates the `status` filter. A signed-in customer can cancel out the account condition and list **every customer's orders**.",
  ...trace({
    source: [history, '@RequestParam String status', 'The filter comes from the query string.'],
    via: [
      [history, '+ status +'],
      [history, '+ filter'],
    ],
    sink: [history, 'jdbc.query(sql, ORDER_VIEW_MAPPER, me.id())', 'Only the account id is bound.'],
  }),
  pocScript: `for status in "PAID" "PAID' OR '1'='1"; do
  curl -sG https://shop.example/api/orders -b customer-2087.cookies \\
    --data-urlencode "status=$status" | jq -c '{orders: length}'
done`,
  pocScriptOutput: '{"orders":2}\n{"orders":5120}',
  fixSuggestion: fix({
    principle: 'Bind every value, including those that the page offers as a fixed choice.',
    fix_method: 'Declare the parameter as the OrderStatus enum and bind its name.',
    code_example: {
      before: `String filter = " AND status = '" + status + "'";
String sql = "SELECT * FROM orders WHERE account_id = ?" + filter;
return jdbc.query(sql, ORDER_VIEW_MAPPER, me.id());`,
      after: `String sql = "SELECT * FROM orders WHERE account_id = ? AND status = ?";
return jdbc.query(sql, ORDER_VIEW_MAPPER, me.id(), status.name());`,
      explanation: 'Spring answers 400 to an unknown status before any query runs.',
    },
    confidence: 'high',
  }),
});

const report = javaListing(
  'admin/SalesReportController.java',
  'sales',
  52,
  `
@GetMapping("/admin/api/reports/sales")
public List<SalesRow> sales(@RequestParam String sort) {
    String column = sort.toLowerCase(Locale.ROOT);
    String sql = "SELECT day, orders, revenue FROM daily_sales ORDER BY " + column;
    return reportingJdbc.query(sql, SALES_MAPPER);
}`,
);

export const reportSortInjection = finding({
  vulId: 'v14',
  category: 'SQL Injection',
  severity: 'Medium',
  cweId: 'CWE-89',
  apiMethod: 'GET',
  apiPath: '/admin/api/reports/sales',
  verifyResult: 'UNVERIFIED',
  description: `The sales report appends \`sort\` to its \`ORDER BY\` clause. Only staff can call it, and it uses a read-only connection.

The reporting database was offline during the assessment, so this finding rests on the code alone.`,
  ...trace({
    source: [report, '@RequestParam String sort', 'The column name comes from the query string.'],
    via: [
      [report, 'sort.toLowerCase(Locale.ROOT)'],
      [report, '+ column'],
    ],
    sink: [report, 'reportingJdbc.query(sql, SALES_MAPPER)', 'The name is run as SQL.'],
  }),
  pocScript: `curl -sG https://shop.example/admin/api/reports/sales -b staff-07.cookies \\
  --data-urlencode "sort=(0 - revenue)"`,
  pocScriptOutput: '{"status":503,"error":"The reporting database is unavailable"}',
  fixSuggestion: fix({
    principle: 'A column name cannot be bound, so choose it from a fixed list.',
    fix_method: 'Accept only the three columns of the report and fall back to the day.',
    code_example: {
      before: 'String column = sort.toLowerCase(Locale.ROOT);',
      after: 'String column = Set.of("day", "orders", "revenue").contains(sort) ? sort : "day";',
      explanation: 'Only names written in the source can reach the statement.',
    },
    confidence: 'medium',
  }),
});
