/** What the desk is told before it asks whether to finish. */
export interface Review {
  readonly isOver: boolean;
  /** By field name. With any, the answer would be refused. */
  readonly problems?: Readonly<Record<string, string>>;
  /** The answer as it was read, and the state of each file to hand in. */
  readonly lines: readonly {
    readonly label: string;
    readonly text: string;
    readonly isWarning?: boolean;
  }[];
}
