import { Viewer } from '@microsoft/sarif-web-component';
import { createElement } from 'react';
import { render } from 'react-dom';

window.sarifLog.then((log) => {
  const report = document.getElementById('report');
  render(createElement(Viewer, { logs: [log], hideBaseline: true }), report);
});
