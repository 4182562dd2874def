// Apollo Client and urql, as the guide sets them up, behind one interface.

import type { TypedDocumentNode } from "@apollo/client";
import { pipe, subscribe } from "wonka";
import * as apollo from "./apollo.js";
import * as urql from "./urql.js";

export type Variables = Record<string, unknown>;
export type Follower = "followParty" | "followJigsaw";
type Stop = () => void;

export interface Driver {
  mutate<Data, V extends Variables>(mutation: TypedDocumentNode<Data, V>, variables: NoInfer<V>): Promise<Data>;
  /** Calls `show` whenever the cache has a new answer, as a component would be drawn. */
  watch<Data, V extends Variables>(query: TypedDocumentNode<Data, V>, variables: V, show: (data: Data) => void): Stop;
  follow(what: Follower, roomId: string): Stop;
}

/** Fails the test that is running, from outside its own calls. */
function check({ error }: { error?: unknown }) {
  if (error) void Promise.reject(error);
}

export function Apollo(server: string, token?: string): Driver {
  const client = apollo.connect(server, token);
  return {
    async mutate<Data>(mutation: TypedDocumentNode<Data, never>, variables: Variables) {
      return (await client.mutate({ mutation: mutation as TypedDocumentNode<Data>, variables })).data as Data;
    },
    watch<Data>(query: TypedDocumentNode<Data, never>, variables: Variables, show: (data: Data) => void) {
      const watching = client.watchQuery({ query: query as TypedDocumentNode<Data>, variables }).subscribe((result) => {
        check(result);
        if (result.dataState === "complete") show(result.data as Data);
      });
      return () => watching.unsubscribe();
    },
    follow(what, roomId) {
      const follow = (what === "followParty" ? apollo.followParty : apollo.followJigsaw) as typeof apollo.followParty;
      const following = follow(client, roomId).subscribe(check);
      return () => following.unsubscribe();
    },
  };
}

export function Urql(server: string, token?: string): Driver {
  const client = urql.connect(server, token);
  return {
    async mutate(mutation, variables) {
      const { data, error } = await client.mutation(mutation, variables);
      if (error || !data) throw error;
      return data;
    },
    watch: (query, variables, show) =>
      client.query(query, variables).subscribe((result) => {
        check(result);
        if (result.data) show(result.data);
      }).unsubscribe,
    follow(what, roomId) {
      const follow = what === "followParty" ? urql.followParty : urql.followJigsaw;
      return pipe(follow(client, roomId), subscribe(check)).unsubscribe;
    },
  };
}
