import type { IHttpClient } from 'soap';
import { elementsIn, escapeXml, textsIn } from '../../platform/xml';
import type { WireReply, WireRequest } from '../outbound';
import { type Account, MinistryFailure } from './ministry';

/** One call to U-ETDS, and what its outcome says about whether the work was done. */

const NAMESPACE = 'http://uetds.unetws.udhb.gov.tr/';

/** Elements are written in the order of their keys, which must be the schema's order. */
export interface Elements {
  [name: string]: string | number | undefined | Elements | Elements[];
}

export type Post = (request: WireRequest) => Promise<WireReply>;

/**
 * Describes one operation to the SOAP library, so that Kervan never has to fetch the Ministry's
 * description. With no types, a long reference stays text and loses no digit.
 */
function describe(operation: string): string {
  const messages = [operation, `${operation}Response`];
  return `<?xml version="1.0" encoding="UTF-8"?>
    <definitions xmlns="http://schemas.xmlsoap.org/wsdl/" xmlns:soap="http://schemas.xmlsoap.org/wsdl/soap/"
        xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:tns="${NAMESPACE}" targetNamespace="${NAMESPACE}">
      <types>
        <xs:schema targetNamespace="${NAMESPACE}" elementFormDefault="unqualified">
          ${messages.map((name) => `<xs:element name="${name}"><xs:complexType><xs:sequence/></xs:complexType></xs:element>`).join('')}
        </xs:schema>
      </types>
      ${messages.map((name) => `<message name="${name}"><part name="parameters" element="tns:${name}"/></message>`).join('')}
      <portType name="Trips">
        <operation name="${operation}">
          <input message="tns:${operation}"/><output message="tns:${operation}Response"/>
        </operation>
      </portType>
      <binding name="TripsBinding" type="tns:Trips">
        <soap:binding style="document" transport="http://schemas.xmlsoap.org/soap/http"/>
        <operation name="${operation}">
          <soap:operation soapAction="${NAMESPACE}uetdsytsarizi/${operation}"/>
          <input><soap:body use="literal"/></input><output><soap:body use="literal"/></output>
        </operation>
      </binding>
      <service name="Uetds">
        <port name="TripsPort" binding="tns:TripsBinding"><soap:address location="unused"/></port>
      </service>
    </definitions>`;
}

/** The library's own escaping lets a text that looks like a CDATA section through as markup. */
function escaped(value: Elements[string]): unknown {
  if (Array.isArray(value)) return value.map(escaped);
  if (typeof value !== 'object') return escapeXml(String(value));
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, child]) => child !== undefined)
      .map(([name, child]) => [name, escaped(child)]),
  );
}

/**
 * The service stands behind a gateway, whose own 5xx may follow work that was done. Only a reply
 * that blames the request shows that nothing was.
 */
function bodyOf(reply: WireReply): string {
  if ('error' in reply)
    throw new MinistryFailure(reply.mayHaveArrived ? 'LOST' : 'UNREACHED', reply.error);
  const body = reply.bytes.toString();
  if (reply.status === 200) return body;
  const [fault] = elementsIn(body, (name) => /(^|:)Fault$/.test(name));
  const { faultcode = '', faultstring } = fault ? textsIn(fault) : {};
  const blamesRequest =
    (reply.status >= 400 && reply.status < 500 && reply.status !== 408) ||
    /\bClient\b/.test(faultcode);
  const words = faultstring || `HTTP ${reply.status}`;
  throw new MinistryFailure(blamesRequest ? 'REFUSED' : 'LOST', words);
}

/** Gives the reply's `return` element, unchecked. */
export async function callOperation(
  post: Post,
  { userName, password }: Account,
  operation: string,
  input: Elements,
): Promise<unknown> {
  // The library is large, and most installations never file a trip.
  const { createClientAsync, BasicAuthSecurity } = await import('soap');
  const request = (
    _url: string,
    body: string,
    done: (error: unknown, response?: object, body?: string) => void,
    headers: Record<string, string>,
  ): void =>
    void post({ body, headers: { ...headers, 'user-agent': 'Kervan' } })
      .then((reply) => done(null, { status: 200, headers: {} }, bodyOf(reply)))
      .catch(done);
  const client = await createClientAsync(describe(operation), {
    // The library's type asks for a promise of its own HTTP client, which it never reads.
    httpClient: { request } as unknown as IHttpClient,
    disableCache: true,
    escapeXML: false,
  });
  client.setSecurity(new BasicAuthSecurity(userName, password));
  const invoke = client[`${operation}Async`] as (
    input: unknown,
  ) => Promise<[{ return?: unknown } | null | undefined]>;
  const [result] = await invoke(escaped(input)).catch((error: unknown) => {
    // The library's errors carry the reply, with its people's details, so they go no further.
    throw error instanceof MinistryFailure ? error : unreadable();
  });
  return result?.return;
}

export function unreadable(): MinistryFailure {
  return new MinistryFailure('LOST', 'EBADREPLY');
}
