import { strings } from "../../core/i18n.js";

export const t = strings({
  title: ["API playground", "API 놀이터"],
  examples: ["Examples", "예제"],
  operation: ["Operation", "오퍼레이션"],
  variables: ["Variables, as JSON", "변수 (JSON)"],
  token: ["Token, to act as somebody else", "토큰 (다른 사람으로 실행할 때)"],
  run: ["Run", "실행"],
  stop: ["Stop", "그만"],
  close: ["Close", "닫기"],
  answer: ["Answer", "응답"],
  schema: ["Schema", "스키마"],
  listening: [
    "Listening. {count|update|updates} so far; this is the latest.",
    "듣는 중이에요. {count}번째 소식이에요.",
  ],
  ended: ["The socket has closed: {cause}", "소켓이 닫혔어요: {cause}"],
  badVariables: ["The variables are not JSON. {cause}", "변수가 JSON이 아니에요. {cause}"],
  noAnswer: ["No answer came from Jogak. {cause}", "서버에서 응답이 오지 않았어요. {cause}"],

  SignUp: [
    "Run the examples in order. This one sets a cookie, which signs in the rest.",
    "예제를 차례대로 실행하세요. 이 예제가 쿠키를 저장해서, 다음부터는 로그인된 채로 실행돼요.",
  ],
  Me: [
    "Run the examples in order. This browser is already signed in, and they run as you.",
    "예제를 차례대로 실행하세요. 이 브라우저는 이미 로그인되어 있어서, 내 계정으로 실행돼요.",
  ],
  CreateRoom: [
    "Opens a room. The playground gives its id to the next examples as $roomId. Open joinUrl to see the game.",
    "방을 만들어요. 방의 id는 다음 예제에 $roomId로 전달돼요. joinUrl을 열면 게임이 보여요.",
  ],
  Start: [
    "Chooses the picture, seats a computer player and starts the round.",
    "그림을 고르고, 컴퓨터를 앉히고, 판을 시작해요.",
  ],
  Hand: ["Your hidden pieces. Each imageUrl is a picture.", "나만 보는 조각들이에요. imageUrl을 열면 그림이 보여요."],
  Watch: [
    "Sends the room now, and again at each change. The computer plays while you listen.",
    "지금의 방을 보내고, 바뀔 때마다 다시 보내요. 듣는 동안 컴퓨터가 조각을 맞춰요.",
  ],
  Rename: ["A change that every subscriber of the room hears.", "방을 구독하는 모두에게 이 변화가 전해져요."],
});
