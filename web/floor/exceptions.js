// Features beyond the floor that the client may use, by their paths in MDN's data.

/** @type {{ feature: RegExp, files?: string[], reason: string }[]} With `files`, only those may use it. */
export const EXCEPTIONS = [
  {
    feature: /^css\.properties\.(accent-color|image-rendering|scrollbar-width|text-wrap)(\.|$)/,
    reason: "Without it a thing looks a little plainer.",
  },
  {
    feature: /^css\.(selectors\.(marker|-webkit-scrollbar)|at-rules\.media\.prefers-color-scheme)$/,
    reason: "Without it a thing looks a little plainer.",
  },
  { feature: /^css\.properties\.cursor\./, reason: "An iPhone has no cursor." },
  { feature: /^css\.properties\.-webkit-(touch-callout|tap-highlight-color)$/, reason: "It undoes a habit of WebKit." },
  { feature: /^css\.properties\.contain(\.|$)/, reason: "It only saves the browser work." },
  { feature: /^css\.properties\.overscroll-behavior(\.|$)/, reason: "Without it a page bounces at its end." },
  { feature: /^css\.properties\.overflow-wrap\.anywhere$/, reason: "The page's own break-word then applies." },
  { feature: /^css\.properties\.user-select\.all$/, reason: "A code can still be selected by hand." },
  { feature: /^html\.global_attributes\.(autofocus|enterkeyhint)$/, reason: "It only saves a tap." },
  { feature: /\.imageSmoothingQuality$/, reason: "Setting it does nothing, and the browser's own smoothing applies." },
  { feature: /^api\.(Navigator\.wakeLock$|WakeLock)/, files: ["ui/awake.js"], reason: "It is looked for first." },
  { feature: /^api\.HTMLDialogElement\./, files: ["ui/modal.js"], reason: "It is imitated where it is missing." },
  { feature: /^api\.Navigator\.share$/, files: ["ui/link.js"], reason: "The button shows only where it exists." },
  {
    feature: /^api\.Navigator\.(canShare|share)\b/,
    files: ["room/download/sheet.js"],
    reason: "It is looked for first.",
  },
  { feature: /^api\.Clipboard\.readText$/, files: ["pages/home/install.js"], reason: "Only an iOS app gets there." },
  { feature: /^api\.Navigator\.vibrate$/, files: ["ui/sound.js"], reason: "It is looked for first." },
  {
    feature: /^api\.(Notification|ServiceWorkerRegistration|Push(Manager|Subscription|SubscriptionOptions))\b/,
    files: [
      "games/party/turn-notice.js",
      "ui/push/device.js",
      "ui/push/dialog.js",
      "ui/push/offer.js",
      "ui/push/support.js",
    ],
    reason: "Notifications are offered only where they exist.",
  },
  { feature: /fullscreen/i, files: ["ui/fullscreen.js"], reason: "It is offered only where it exists." },
  {
    feature: /^css\.at-rules\.media\.forced-colors$/,
    reason: "A browser without it has no contrast themes to adapt to.",
  },
];
