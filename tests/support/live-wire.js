import http from 'node:http';
import https from 'node:https';
import ipaddr from 'ipaddr.js';

/**
 * A live terminal must be public HTTPS, and a test's bank is plain HTTP on loopback. In a process
 * that imports this, one loopback address counts as public, and HTTPS calls to it reach that bank.
 */
const LIVE_HOST = '127.0.0.77';

export const liveAddress = (url) => url.replace('http://127.0.0.1:', `https://${LIVE_HOST}:`);

const { range } = ipaddr.IPv4.prototype;
ipaddr.IPv4.prototype.range = function () {
  return String(this) === LIVE_HOST ? 'unicast' : range.call(this);
};

const { request } = https;
https.request = (url, options, ...rest) => {
  if (url.hostname !== LIVE_HOST) return request(url, options, ...rest);
  return http
    .request(`http://127.0.0.1:${url.port}${url.pathname}`, options)
    .on('socket', (socket) => socket.once('connect', () => socket.emit('secureConnect')));
};
