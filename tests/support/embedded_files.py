"""SimCord leaves `attachment://` in an embed, where Discord puts the file's own address."""

from simcord.backend import serializers


def give_embeds_their_addresses():
    """Files stay among a message's attachments as well, which is where the tests read them."""
    payload_of = serializers.message_payload

    def with_addresses(backend, message, **options):
        payload = payload_of(backend, message, **options)
        folder = f"https://cdn.invalid/attachments/{message.channel_id}"
        urls = {
            f"attachment://{each['filename']}": f"{folder}/{each['id']}/{each['filename']}"
            for each in message.attachments
        }
        payload["embeds"] = [
            each | {"image": image | {"url": urls.get(image["url"], image["url"])}}
            if (image := each.get("image"))
            else each
            for each in payload["embeds"]
        ]
        return payload

    serializers.message_payload = with_addresses
