import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import "./styles/tabs.css";
import "./styles/forms.css";
import "./styles/sparkline.css";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { adoptLinkToken } from "./api/token.ts";
import { App } from "./app.tsx";
import { applyTheme } from "./preferences.ts";
import { CrashBoundary } from "./ui/crash-boundary.tsx";

const queries = new QueryClient({
  // The server is on this machine: it is there when the network is not, and a refusal will not pass with a retry.
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});

applyTheme();
adoptLinkToken();
// A link pasted into a tab that shows the same address changes only the fragment, which loads nothing.
window.addEventListener("hashchange", () => {
  if (adoptLinkToken()) void queries.resetQueries();
});

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

createRoot(root).render(
  <StrictMode>
    <CrashBoundary>
      <QueryClientProvider client={queries}>
        <BrowserRouter>
          <App />
        </BrowserRouter>
      </QueryClientProvider>
    </CrashBoundary>
  </StrictMode>,
);
