catalogue! {
    activate = "Activate this route", "启用此路由";
    activate_detail = "with the catalog's endpoint, protocol and models", "使用目录中的端点、协议和模型";
    activated(route: &str) =
        "{route} is active · /model offers its models",
        "{route} 已启用 · 可在 /model 中选择它的模型";
    active = "active", "已启用";
    add_provider = "+ Add custom provider", "+ 添加自定义提供方";
    add_provider_detail = "a gateway, or a server of your own", "网关，或你自己的服务器";
    configure = "configure", "配置";
    connect_with_key = "Connect with an API key", "使用 API 密钥连接";
    credential_field(field: &str) = "credential field {field}", "凭据字段 {field}";
    dormant = "dormant", "未启用";
    edit_route = "Edit route", "编辑路由";
    edit_route_detail = "endpoint, protocol, key, headers and models", "端点、协议、密钥、请求头和模型";
    forget_key = "Forget the stored API key", "删除已保存的 API 密钥";
    forget_key_question(reference: &str) =
        "Delete {reference} from the credential store? Every route that names it is left without a key.",
        "要从凭据库中删除 {reference} 吗？所有引用它的路由都将没有密钥。";
    forgot_key(reference: &str) = "{reference} was deleted from the credential store", "已从凭据库中删除 {reference}";
    no_actions = "Harness accepts no change to this from here.", "Harness 不允许在这里修改此项。";
    refresh = "refresh", "刷新";
    remove_route = "Remove this route from your settings", "从你的设置中移除此路由";
    remove_route_question(route: &str) =
        "Delete all that settings.yaml says about {route}? Defaults from the Harness profile stay, and so does a stored key.",
        "要删除 settings.yaml 中关于 {route} 的全部设置吗？Harness 配置文件中的默认值和已保存的密钥都会保留。";
    removed(route: &str) = "{route} was removed from your settings", "已从你的设置中移除 {route}";
    routes_heading = "Provider routes", "提供方路由";
    summary = "Set up providers, API keys and sign-ins", "设置提供方、API 密钥和登录";
    title = "Connect", "连接";

    key_from_environment = "key from the environment", "密钥来自环境变量";
    key_from(source: &str) = "key from {source}", "密钥来自 {source}";
    key_from_store = "key from the store", "密钥来自凭据库";
    key_is_assignment =
        "that looks like a line of a shell script: paste the key alone, without a name or quotes",
        "这像是一行 shell 脚本：请只粘贴密钥本身，不要带变量名或引号";
    key_is_command =
        "that is a command, not a key: esc leads to the input box",
        "这是命令，不是密钥：按 esc 回到输入框";
    key_malformed =
        "that is not an API key: a key is one word of plain ASCII",
        "这不是 API 密钥：密钥只含 ASCII 字符，且没有空格";
    key_missing(provider: &str, reference: &str) =
        "no API key for {provider} yet · /connect stores one, or set {reference}",
        "{provider} 还没有 API 密钥 · 用 /connect 保存一个，或设置 {reference}";
    key_other_providers = "To use another provider, press tab.", "如需使用其他提供方，请按 tab。";
    key_question(provider: &str, reference: &str) =
        "Paste your {provider} API key. Harness keeps it in its credential store as {reference}.",
        "请粘贴你的 {provider} API 密钥。Harness 会以 {reference} 为名把它存入凭据库。";
    key_replaces = "It replaces the key that is there.", "原有的密钥将被替换。";
    key_shadowed(reference: &str) =
        "{reference} is set in the environment, so it cannot be changed here.",
        "{reference} 由环境变量设置，无法在这里修改。";
    key_stored(reference: &str) = "key stored as {reference}", "密钥已保存为 {reference}";
    key_title = "API key", "API 密钥";
    key_unset(reference: &str) = "{reference} unset", "{reference} 未设置";

    add_title = "Add custom provider", "添加自定义提供方";
    changed_meanwhile =
        "This route was changed in settings.yaml meanwhile. Your edits now stand on top of that change: check them and save again.",
        "在你编辑期间，settings.yaml 中的此路由已被修改。你的改动已叠加在那次修改之上，请检查后重新保存。";
    create = "Create provider", "创建提供方";
    discard = "Discard", "放弃";
    discard_question =
        "Leave without saving? What you entered here is lost.",
        "不保存就离开吗？在这里输入的内容将会丢失。";
    done = "Done", "完成";
    edit_title(route: &str) = "Edit {route}", "编辑 {route}";
    endpoint = "Endpoint", "端点";
    endpoint_has_extras =
        "a base URL has no user name, password, query or fragment: put a token in the key or a header",
        "基础 URL 不能含用户名、密码、查询参数或片段：令牌请放在密钥或请求头中";
    endpoint_is_full(path: &str) = "leave out {path}: Harness adds it", "请去掉 {path}：Harness 会自动加上";
    endpoint_malformed =
        "that is not a URL: it needs http:// or https://, a host, and no spaces",
        "这不是 URL：需要 http:// 或 https:// 和主机名，且不能有空格";
    endpoint_question =
        "The base URL of the API, such as https://gateway.example.com/v1",
        "API 的基础 URL，例如 https://gateway.example.com/v1";
    id = "Provider id", "提供方 ID";
    id_malformed =
        "an id is lower-case letters, digits and single hyphens, and starts with a letter",
        "ID 只能含小写字母、数字和不连续的连字符，且以字母开头";
    id_question = "A short name for the route, such as my-gateway", "给路由起个简短的名字，例如 my-gateway";
    id_taken(id: &str) = "there is already a route named {id}", "已有名为 {id} 的路由";
    key_needed =
        "Harness sends no request without a key or an Authorization header. For a server that checks neither, enter any word as the key.",
        "没有密钥或 Authorization 请求头时，Harness 不会发送请求。如果服务器两者都不校验，随便填一个词作为密钥即可。";
    key_not_stored(cause: &str) =
        "The route was saved, but its key was not: {cause}",
        "路由已保存，但密钥未能保存：{cause}";
    key_optional = "Leave it empty to go on without a new key.", "留空则不设置新密钥。";
    key_to_store(reference: &str) = "entered · will be stored as {reference}", "已输入 · 将保存为 {reference}";
    key_type_another = "Enter another key", "输入其他密钥";
    key_use(reference: &str) = "Use {reference}", "使用 {reference}";
    key_use_none = "No key", "不使用密钥";
    no_credential_store = "no credential store is mounted", "未挂载凭据库";
    none = "none", "无";
    not_saved(cause: &str) = "Nothing was saved: {cause}", "未保存任何内容：{cause}";
    protocol = "Protocol", "协议";
    remove = "remove", "移除";
    save = "Save changes", "保存更改";
    saved(route: &str) = "{route} was saved · /model offers its models", "{route} 已保存 · 可在 /model 中选择它的模型";

    add_header = "+ Add header", "+ 添加请求头";
    header_name_malformed =
        "a header's name is one word of letters, digits and hyphens",
        "请求头名称只能含字母、数字和连字符";
    header_name_question = "The header's name, such as X-Tenant-Id", "请求头名称，例如 X-Tenant-Id";
    header_taken(name: &str) = "there is already a header named {name}", "已有名为 {name} 的请求头";
    header_value_malformed = "a header's value is one line of plain ASCII", "请求头的值只能是一行 ASCII 文本";
    header_value_question(name: &str) = "The value of {name}", "{name} 的值";
    headers = "Request headers", "请求头";
    headers_intro =
        "Sent with every request of this route. Values are saved in settings.yaml as plain text.",
        "随此路由的每个请求发送。值以明文保存在 settings.yaml 中。";

    add_model = "+ Add model", "+ 添加模型";
    adopt = "adopt", "添加";
    capacity_malformed = "that is not a whole number above zero", "请输入大于零的整数";
    capacity_question(what: &str, model: &str) =
        "{what} of {model}, in tokens. Leave it empty for Harness's default.",
        "{model} 的{what}，以 token 计。留空则使用 Harness 的默认值。";
    context_tokens(count: &str) = "{count} context", "上下文 {count}";
    context_window = "Context window", "上下文窗口";
    fetch = "Fetch available models", "获取可用模型";
    fetch_nothing_new = "the endpoint lists no model that the route lacks", "端点列出的模型都已在此路由中";
    fetch_timed_out(endpoint: &str, seconds: u64) =
        "{endpoint} did not answer within {seconds} seconds",
        "{endpoint} 在 {seconds} 秒内没有响应";
    fetch_without_headers =
        "The route is not saved yet, so this request goes without its headers. If the endpoint needs them, add a model by hand, create the provider, and fetch again from Edit route.",
        "路由尚未保存，因此本次请求不带它的请求头。如果端点需要这些请求头，请先手动添加一个模型并创建提供方，再从“编辑路由”中重新获取。";
    fetching(endpoint: &str) = "asking {endpoint}…", "正在请求 {endpoint}…";
    mark = "mark", "勾选";
    mark_all = "all", "全选";
    max_output = "Longest reply", "最大回复长度";
    model_id_malformed = "a model's id is one word", "模型 ID 不能为空，也不能含空格";
    model_id_question = "The model's id, as the endpoint expects it", "模型 ID，须与端点要求的一致";
    model_taken(id: &str) = "{id} is already in the list", "{id} 已在列表中";
    models = "Models", "模型";
    models_needed = "A route needs at least one model.", "路由至少需要一个模型。";
    output_tokens(count: &str) = "{count} output", "输出 {count}";

    forget_sign_in = "Forget this sign-in", "删除此登录";
    forget_sign_in_question(label: &str) =
        "Delete the {label} sign-in from this machine? The issuer is not told: the grant stays valid until it expires or you revoke it there.",
        "要从本机删除 {label} 的登录吗？签发方不会收到通知：授权在过期或你到签发方撤销之前仍然有效。";
    forgot_sign_in(label: &str) =
        "the {label} sign-in was deleted from this machine; the issuer was not told",
        "已从本机删除 {label} 的登录；未通知签发方";
    not_signed_in = "not signed in", "未登录";
    sign_in = "Sign in", "登录";
    sign_in_code(code: &str) = "code: {code}", "验证码：{code}";
    sign_in_example(message: &str, example: &str) = "{message} ({example})", "{message}（{example}）";
    sign_in_failed(label: &str, cause: &str) = "signing in to {label} failed: {cause}", "登录 {label} 失败：{cause}";
    sign_in_running = "signing in…", "正在登录…";
    sign_in_waiting =
        "Waiting for the sign-in to finish. Closing this withdraws it.",
        "正在等待登录完成。关闭此面板将取消登录。";
    sign_in_withdrawn(label: &str) = "the sign-in to {label} was withdrawn", "已取消登录 {label}";
    sign_ins_heading = "Sign-ins", "登录";
    sign_ins_unavailable = "Sign-ins: not available in this Harness", "登录：当前 Harness 不支持";
    signed_in = "signed in", "已登录";
    signed_in_to(label: &str) = "signed in to {label}", "已登录 {label}";
}

counted! {
    model_count = "model", "models", "{} 个模型";
}
