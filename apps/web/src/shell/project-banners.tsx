import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { ServerStoppedError } from "../api/client.ts";
import { Banner } from "../ui/banner.tsx";
import { HOW_TO_RESTART } from "../ui/failure.tsx";
import { Prose } from "../ui/prose.tsx";

/** What a person must know before trusting the page below. */
export function ProjectBanners({ project, error }: { project: Project; error: Error | null }): ReactNode {
  const { lastRun } = project;
  return (
    <>
      <ConnectionBanner error={error} />
      {lastRun?.status === "failed" && (
        <Banner tone="red">
          <strong>The last audit failed.</strong> <Prose text={lastRun.error ?? ""} />
        </Banner>
      )}
      {lastRun?.status === "partial" && (
        <Banner tone="yellow">
          <strong>The last audit was partial.</strong> The overview lists what was not checked.
        </Banner>
      )}
      {project.demo && (
        <Banner tone="accent">
          <strong>This is a demo:</strong>{" "}
          <Prose text="an invented project. To audit your own, run `pilecheck DIR`, or `npm start -- DIR` in a clone." />
        </Banner>
      )}
    </>
  );
}

export function ConnectionBanner({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Banner tone="red">
      <strong>{error.message}</strong> What you see may be out of date.{" "}
      {error instanceof ServerStoppedError && <Prose text={HOW_TO_RESTART} />}
    </Banner>
  );
}
