"""Published test vectors, which both the app's and the page's encryption must reproduce."""

NOISE = {
    "prologue": b"notsecret".hex(),
    "guest": bytes(range(32)).hex(),
    "table": bytes(range(1, 33)).hex(),
    "guest_ephemeral": bytes(range(32, 64)).hex(),
    "table_ephemeral": bytes(range(65, 97)).hex(),
    "psk": b"!verysecretverysecretverysecret!".hex(),
    "payloads": [
        each.hex()
        for each in (
            b"test_msg_0",
            b"test_msg_1",
            b"test_msg_2",
            b"yellowsubmarine",
            b"submarineyellow",
        )
    ],
    "messages": [
        "358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254"
        "313d1c2a3e4aaebf8a13761a0eaa2344e96fa3cf99b0f43756f7",
        "64b101b1d0be5a8704bd078f9895001fc03e8e9f9522f188dd128d9846d48466"
        "3c387e2bc40b834219ff7fd28443b5731f8122fee058af7270bd",
        "7e44891d25df444c83119a57b2d12d38ba30c73ae1b3894959bde4a3beddeabd"
        "5d5617889062645c78eeb9ba04f1a58828c4e2910f865045f03473dcfec07ba5a485641d0cb0c8986388",
        "784797cf5ced552a14a2bce97597b2b65d3508f7aeca0bf669b54ffd1b6d71",
        "e5d7034b907fdced33489bb43015d216dad917aea17d4c410e24e5e6c0f24f",
    ],
}
"""Noise_XKpsk3_25519_ChaChaPoly_SHA256, from vectors.txt of github.com/flynn/noise."""

SPAKE2 = {
    "password": "password",
    "a_scalar": "2611694063369306139794446498317402240796898290761098242657700742213257926693",
    "b_scalar": "7002393159576182977806091886122272758628412261510164356026361256515836884383",
    "a_message": "416fc960df73c9cf8ed7198b0c9534e2e96a5984bfc5edc023fd24dacf371f2af9",
    "b_message": "42354e97b88406922b1df4bea1d7870f17aed3dba7c720b313edae315b00959309",
    "key": "a480bca13fa04464bb644f10e340125e96c9494f7399fef7c2bda67eb0fdf06d",
}
"""From test_compat.py of github.com/warner/python-spake2, by Brian Warner."""
