import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { isTokenRefused } from "./api/client.ts";
import { useProjects } from "./api/projects.ts";
import { ContextPage } from "./context/context-page.tsx";
import { FindingsPage } from "./findings/findings-page.tsx";
import { NamesPage } from "./names/names-page.tsx";
import { OverviewPage } from "./overview/overview-page.tsx";
import { Home } from "./shell/home.tsx";
import { NoToken } from "./shell/no-token.tsx";
import { NotFound } from "./shell/not-found.tsx";
import { ProjectLayout } from "./shell/project-layout.tsx";
import { Standalone } from "./shell/standalone.tsx";
import { TrendsPage } from "./trends/trends-page.tsx";
import { Failure } from "./ui/failure.tsx";

export function App(): ReactNode {
  const { data: projects, error, refetch } = useProjects();
  if (isTokenRefused(error)) return <NoToken />;
  if (!projects) return <Standalone>{error && <Failure error={error} onRetry={refetch} />}</Standalone>;

  return (
    <Routes>
      <Route index element={<Home projects={projects} />} />
      <Route path="projects/:projectId" element={<ProjectLayout projects={projects} error={error} />}>
        <Route index element={<OverviewPage />} />
        <Route path="findings/:findingId?" element={<FindingsPage />} />
        <Route path="names" element={<NamesPage />} />
        <Route path="trends" element={<TrendsPage />} />
        <Route path="context" element={<ContextPage />} />
      </Route>
      <Route path="*" element={<NotFound title="There is no such page" />} />
    </Routes>
  );
}
