// Sets, lists and deletes a push configuration with the official A2A client, then sets one that stays.
// Input: {card: URL, version, token, taskId, url}
import { TaskPushNotificationConfig } from "@a2a-js/sdk";
import { connect } from "./connect.js";

const input = JSON.parse(process.argv[2]);
const { client } = await connect(input);
const { taskId, url } = input;
const create = () => client.createTaskPushNotificationConfig(TaskPushNotificationConfig.fromJSON({ taskId, url, token: "mine" }));
const list = async () => (await client.listTaskPushNotificationConfig({ taskId })).configs.map((config) => config.url);

const { id } = await create();
const listed = await list();
await client.deleteTaskPushNotificationConfig({ taskId, id });
const afterDelete = await list();
await create();
console.log(JSON.stringify({ listed, afterDelete }));
