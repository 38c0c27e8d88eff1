import { createElement, useEffect, type ComponentType } from "react";
import { createStore, useStore } from "zustand";

/** A module that the first screen has no need of. Unlike React's `lazy`, it never suspends, so no fallback flashes. */
export function onDemand<Module>(fetch: () => Promise<Module>) {
  const store = createStore<{ module?: Module; error?: Error }>(() => ({}));
  let loading: Promise<void> | undefined;

  const load = () =>
    (loading ??= fetch().then(
      (module) => store.setState({ module }),
      (error: Error) => store.setState({ error }),
    ));

  /** Loads it once it is wanted, and gives nothing until then. */
  function useModule(wanted = true) {
    const { module, error } = useStore(store);
    useEffect(() => void (wanted && load()), [wanted]);
    if (wanted && error) throw error;
    return module;
  }

  /** One of its components, which draws nothing until it has loaded. */
  const component = <Props extends object>(pick: (module: Module) => ComponentType<Props>) =>
    function Demanded(props: Props) {
      const module = useModule();
      return module ? createElement(pick(module), props) : null;
    };

  return { load, useModule, component };
}
