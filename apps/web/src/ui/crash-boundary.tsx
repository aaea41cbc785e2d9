import { Component, type ReactNode } from "react";
import { Failure } from "./failure.tsx";

interface Crash {
  error: Error | null;
}

/** Catches a view that throws, as a lazy one does when the server has stopped or was rebuilt since the page loaded. */
export class CrashBoundary extends Component<{ children: ReactNode }, Crash> {
  override state: Crash = { error: null };

  static getDerivedStateFromError(error: Error): Crash {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : this.props.children;
  }
}
