import { Viewer } from '@microsoft/sarif-web-component';
import { createElement } from 'react';
import { render } from 'react-dom';

window.sarifLog.then((log) => {
  const report = document.getElementById('report');
  const viewer = render(createElement(Viewer, { logs: [log], hideBaseline: true }), report);

  // The component has redrawn by the time a later subscriber runs, so this marks its final result
  // with the same attributes as the viewer's.
  viewer.filter.subscribe(() => {
    report.dataset.query = viewer.filter.getState().Keywords?.value ?? '';
    report.dataset.matches = viewer.runStoresSorted[0].filteredCount;
  }, 'filter-changed');
});
