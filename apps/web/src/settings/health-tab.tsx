import "./health.css";
import type { Checkup, Trial, TrialBody } from "@pilecheck/server/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { get, post } from "../api/client.ts";
import { formatCount, formatMoment } from "../text/format.ts";
import { Age } from "../ui/age.tsx";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Banner } from "../ui/banner.tsx";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";

/** Other processes run jobs too, and tell the page nothing of the outbox. */
const POLL_MS = 5000;

const STATUSES: Record<string, [Tone, string]> = {
  running: ["accent", "Running"],
  ok: ["green", "OK"],
  failed: ["red", "Failed"],
  overdue: ["yellow", "Overdue"],
};

const CHANNELS = { telegram: "Telegram", webhook: "Webhook", ntfy: "ntfy" };

export function HealthTab(): ReactNode {
  const query = useQuery({
    queryKey: ["checkup"],
    queryFn: () => get<Checkup>("/ui/checkup"),
    refetchInterval: POLL_MS,
  });
  return (
    <Loaded query={query}>
      {({ faults, jobs, outbox, providers, places }) => (
        <>
          {faults.map((fault) => (
            <Banner key={fault} tone="red">
              {fault}
            </Banner>
          ))}
          <Rows title="Schedule" rows={jobs.map((job) => <JobItem key={job.name} job={job} />)} />
          <Rows
            title="Outbox"
            ifEmpty="No channel is set up. Add “digest” to your configuration to hear of new findings by Telegram, a webhook or ntfy."
            rows={outbox.map((channel) => <ChannelItem key={channel.name} channel={channel} />)}
          />
          <Rows
            title="Providers"
            ifEmpty="No model is set up, so none is called."
            rows={providers.map(({ name, kind, fault }) => (
              <TestedItem key={name} label={name} subject={{ of: "provider", name }} fault={fault}>
                {kind}
              </TestedItem>
            ))}
          />
          <Rows
            title="Places"
            rows={places.map(({ what, path, exists }) => (
              <li key={what} className="item">
                <span>
                  <strong>{what}</strong>
                  <small>{path}</small>
                </span>
                {!exists && <Badge>Not there yet</Badge>}
              </li>
            ))}
          />
        </>
      )}
    </Loaded>
  );
}

function Rows({ title, rows, ifEmpty }: { title: string; rows: ReactNode[]; ifEmpty?: string }): ReactNode {
  return (
    <Card title={title}>
      {rows.length > 0 ? <ul className="rows health">{rows}</ul> : <p className="card-note faint">{ifEmpty}</p>}
    </Card>
  );
}

function JobItem({ job: { name, when, last, next, overdueSince } }: { job: Checkup["jobs"][number] }): ReactNode {
  const [tone, label] = STATUSES[overdueSince ? "overdue" : (last?.status ?? "")] ?? ["neutral", "Never run"];
  return (
    <li className="item job">
      <span>
        <strong className="job-name">{name}</strong>
        <small>{when}</small>
      </span>
      <div className="job-times">
        {last && (
          <small>
            Last run <Age time={last.startedAt} />
          </small>
        )}
        {next && <small>Next {formatMoment(next)}</small>}
      </div>
      <div className="job-status">
        <Badge tone={tone}>{label}</Badge>
      </div>
      {overdueSince && <p className="fault">Due since {formatMoment(overdueSince)}</p>}
      {last?.error && <p className="fault">{last.error}</p>}
    </li>
  );
}

function ChannelItem({ channel }: { channel: Checkup["outbox"][number] }): ReactNode {
  const { name, waiting, refused, lastSent, retryAt, fault } = channel;
  const facts = [
    `${formatCount(waiting)} waiting`,
    refused > 0 && `${formatCount(refused)} refused`,
    lastSent && `last sent ${formatMoment(lastSent)}`,
    retryAt && `next try ${formatMoment(retryAt)}`,
  ];
  return (
    <TestedItem label={CHANNELS[name]} subject={{ of: "channel", name }} fault={fault}>
      {facts.filter(Boolean).join(" · ")}
    </TestedItem>
  );
}

interface TestedItemProps {
  label: string;
  subject: TrialBody;
  fault: string | null;
  children: ReactNode;
}

function TestedItem({ label, subject, fault, children }: TestedItemProps): ReactNode {
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: () => post<Trial>("/ui/checkup/trials", subject),
  });
  return (
    <li className="item">
      <span>
        <strong>{label}</strong>
        <small>{children}</small>
        <span role="status" className={data?.ok ? "passed" : "fault"}>
          {error?.message ?? data?.detail ?? fault}
        </span>
      </span>
      <button
        type="button"
        className="button"
        aria-label={`Test ${label}`}
        disabled={isPending}
        onClick={() => mutate()}
      >
        {isPending ? "Testing…" : "Test"}
      </button>
    </li>
  );
}
