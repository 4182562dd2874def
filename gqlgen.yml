# Run `go generate ./graph` after changing the schema. The resolvers are written by hand.
schema:
  - graph/schema/*.graphqls
exec:
  layout: single-file
  filename: graph/exec_gen.go
  package: graph
model:
  filename: graph/models_gen.go
  package: graph
skip_mod_tidy: true
skip_validation: true
omit_resolver_fields: true
omit_complexity: true
struct_fields_always_pointers: false
omit_root_models: true
omit_gqlgen_version_in_file_notice: true

models:
  ID: { model: github.com/jogak-game/jogak/graph.ID }
  Time: { model: github.com/jogak-game/jogak/graph.Time }
  Int: { model: github.com/99designs/gqlgen/graphql.Int }
  PageInfo: { model: github.com/jogak-game/jogak/storage.PageInfo }
  MessagePage: { model: github.com/jogak-game/jogak/storage.MessagePage }
  SignInLink: { model: github.com/jogak-game/jogak/internal/account.SignInLink }
  RoomPage:
    extraFields:
      Batches:
        type: sync.Map
        description: Batches holds what has been loaded for all of the page's rooms at once.
  JigsawPage:
    extraFields:
      Batches:
        type: sync.Map
        description: Batches holds what has been loaded for all of the page's jigsaws at once.
  Server:
    fields:
      loginUrl: { resolver: true }
  MemberPage:
    fields:
      seatedIds: { resolver: true }
  Member:
    model: github.com/jogak-game/jogak/model.Member
    fields:
      externalId: { resolver: true }
  UserError: { model: github.com/jogak-game/jogak/model.Error }
  ErrorCode: { model: github.com/jogak-game/jogak/model.Code }
  Phase: { model: github.com/jogak-game/jogak/model.Phase }
  Difficulty: { model: github.com/jogak-game/jogak/model.Difficulty }
  Settings: { model: github.com/jogak-game/jogak/model.Settings }
  SettingsInput: { model: github.com/jogak-game/jogak/model.SettingsChange }
  Room: { model: github.com/jogak-game/jogak/model.RoomView }
  RoomSummary: { model: github.com/jogak-game/jogak/model.RoomSummary }
  Player: { model: github.com/jogak-game/jogak/model.PlayerView }
  Photo: { model: github.com/jogak-game/jogak/model.PhotoView }
  Message: { model: github.com/jogak-game/jogak/model.Message }
  Piece: { model: [github.com/jogak-game/jogak/graph.Piece, github.com/jogak-game/jogak/graph.PieceView] }
  PieceState: { model: github.com/jogak-game/jogak/model.PieceState }
  BoardUpdate: { model: github.com/jogak-game/jogak/model.BoardUpdate }
  ClockKind: { model: github.com/jogak-game/jogak/model.ClockKind }
  TimerUpdate: { model: github.com/jogak-game/jogak/model.TimerUpdate }
  Timer: { model: github.com/jogak-game/jogak/model.TimerView }
  RoundResult: { model: github.com/jogak-game/jogak/model.Result }
  Standing: { model: github.com/jogak-game/jogak/model.Standing }
  RestartKind: { model: github.com/jogak-game/jogak/model.RestartKind }
  VoteStatus: { model: github.com/jogak-game/jogak/model.VoteStatus }
  Pause: { model: github.com/jogak-game/jogak/model.Pause }
  Vote: { model: github.com/jogak-game/jogak/model.Vote }
  Invitation: { model: github.com/jogak-game/jogak/model.Invitation }
  InvitationStatus: { model: github.com/jogak-game/jogak/model.InvitationStatus }
  Delivery: { model: github.com/jogak-game/jogak/model.Delivery }
  DeliveryChannel: { model: github.com/jogak-game/jogak/model.Channel }
  DeliveryStatus: { model: github.com/jogak-game/jogak/model.DeliveryStatus }
  Keepsake: { model: github.com/jogak-game/jogak/model.KeepsakeView }
  PlatformMemberInput: { model: github.com/jogak-game/jogak/model.PlatformMember }
  SoloGame: { model: github.com/jogak-game/jogak/model.SoloView }
  SoloStatus: { model: github.com/jogak-game/jogak/model.SoloStatus }
  Tile: { model: github.com/jogak-game/jogak/model.TileView }
  Skill: { model: github.com/jogak-game/jogak/model.Skill }
  Replay: { model: github.com/jogak-game/jogak/model.Replay }
  ReplayStep: { model: github.com/jogak-game/jogak/model.ReplayStep }
  WatchLink: { model: github.com/jogak-game/jogak/model.WatchLinkView }
  SeatLink: { model: github.com/jogak-game/jogak/model.SeatLink }
  OfferedSeat: { model: github.com/jogak-game/jogak/model.OfferedSeat }
  Tv: { model: github.com/jogak-game/jogak/model.TV }
  WatchedRoom: { model: github.com/jogak-game/jogak/model.WatchView }
  Game: { model: github.com/jogak-game/jogak/model.Game }
  Jigsaw: { model: github.com/jogak-game/jogak/model.JigsawView }
  WatchedJigsaw: { model: github.com/jogak-game/jogak/model.WatchedJigsawView }
  PieceShape: { model: github.com/jogak-game/jogak/model/shape.Kind }
  JigsawPiece: { model: github.com/jogak-game/jogak/model/shape.Piece }
  CutPreview: { model: github.com/jogak-game/jogak/model.CutPreview }
  Bounds: { model: github.com/jogak-game/jogak/model.Bounds }
  TableUpdate: { model: github.com/jogak-game/jogak/model.TableUpdate }
  Join: { model: github.com/jogak-game/jogak/model.PieceJoin }
  PieceGroup: { model: github.com/jogak-game/jogak/model.PieceGroup }
  Score: { model: github.com/jogak-game/jogak/model.Score }
  DropInput: { model: github.com/jogak-game/jogak/model.Drop }
  PointerUpdate: { model: github.com/jogak-game/jogak/model.PointerUpdate }
  Pointer: { model: github.com/jogak-game/jogak/model.Pointer }
  Block: { model: github.com/jogak-game/jogak/model.Block }
  Bar: { model: github.com/jogak-game/jogak/model.BarView }
  Removal: { model: github.com/jogak-game/jogak/model.RemovalKind }
  PlatformRoom: { model: github.com/jogak-game/jogak/storage.RoomOutline }
  PilePhoto: { model: github.com/jogak-game/jogak/model.PilePhotoView }
  Total: { model: github.com/jogak-game/jogak/model.Total }
  BestTime: { model: github.com/jogak-game/jogak/model.BestTime }
