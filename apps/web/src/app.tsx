import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { isTokenRefused } from "./api/client.ts";
import { useLiveUpdates } from "./api/live.ts";
import { useProjects } from "./api/projects.ts";
import { ContextPage } from "./context/context-page.tsx";
import { FilesPage } from "./files/files-page.tsx";
import { FindingsPage } from "./findings/findings-page.tsx";
import { NamesPage } from "./names/names-page.tsx";
import { OverviewPage } from "./overview/overview-page.tsx";
import { ProjectsPage } from "./projects/projects-page.tsx";
import { ReviewPage } from "./review/review-page.tsx";
import { SettingsPage } from "./settings/settings-page.tsx";
import { Home } from "./shell/home.tsx";
import { NoToken } from "./shell/no-token.tsx";
import { NotFound } from "./shell/not-found.tsx";
import { ProjectLayout } from "./shell/project-layout.tsx";
import { ProjectsLayout } from "./shell/projects-layout.tsx";
import { Standalone } from "./shell/standalone.tsx";
import { TrendsPage } from "./trends/trends-page.tsx";
import { Failure } from "./ui/failure.tsx";

export function App(): ReactNode {
  const { data: projects, error, refetch } = useProjects();
  useLiveUpdates(!isTokenRefused(error));
  if (isTokenRefused(error)) return <NoToken />;
  if (!projects) return <Standalone>{error && <Failure error={error} onRetry={refetch} />}</Standalone>;

  return (
    <Routes>
      <Route index element={<Home projects={projects} />} />
      <Route element={<ProjectsLayout projects={projects} error={error} />}>
        <Route path="projects" element={<ProjectsPage projects={projects} />} />
        <Route path="findings/:findingId?" element={<FindingsPage />} />
        <Route path="settings/:tab?" element={<SettingsPage />} />
      </Route>
      <Route path="projects/:projectId" element={<ProjectLayout projects={projects} error={error} />}>
        <Route index element={<OverviewPage />} />
        <Route path="findings/:findingId?" element={<FindingsPage />} />
        <Route path="findings/files" element={<FilesPage />} />
        <Route path="names" element={<NamesPage />} />
        <Route path="trends" element={<TrendsPage />} />
        <Route path="context" element={<ContextPage />} />
        <Route path="review/:tab?" element={<ReviewPage />} />
        <Route path="settings/:tab?" element={<SettingsPage />} />
      </Route>
      <Route path="*" element={<NotFound title="There is no such page" />} />
    </Routes>
  );
}
