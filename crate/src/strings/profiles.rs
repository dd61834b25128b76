catalogue! {
    add = "add", "添加";
    add_question(profile: &str) =
        "The exact name of a package to install in {profile}, or any spec that pnpm add takes. This is not a search.",
        "要安装到 {profile} 的包的准确名称，或 pnpm add 接受的任何写法。这里不提供搜索。";
    add_title = "Add a bundle", "添加 bundle";
    adding(spec: &str) = "adding {spec}", "正在添加 {spec}";
    added(spec: &str) = "added {spec}", "已添加 {spec}";
    bad_name =
        "a name is letters, digits, dots, dashes and underscores, starts with a letter or digit, and is not node_modules",
        "名称只能含字母、数字、点、连字符和下划线，须以字母或数字开头，且不能是 node_modules";
    bad_spec =
        "give one package name, path or URL; it cannot start with a dash",
        "请提供一个包名、路径或 URL，且不能以连字符开头";
    builds_advice(file: &str) =
        "a dependency's build script was not run; set that package to true or false under allowBuilds in {file}",
        "有依赖的构建脚本未运行；请在 {file} 的 allowBuilds 下把该包设为 true 或 false";
    builds_note(packages: &str, file: &str) =
        "{packages}: set each to true or false under allowBuilds in {file}",
        "{packages}：请在 {file} 的 allowBuilds 下逐个设为 true 或 false";
    builds_pending = "builds pending", "构建待确认";
    bundles = "Bundles", "Bundle 列表";
    busy(profile: &str) = "another change to {profile} is still running", "对 {profile} 的另一项更改仍在进行";
    created = "created", "已创建";
    creating = "creating", "正在创建";
    current = "current", "当前";
    declares_bundle = "⚠ declares dsh.bundle", "⚠ 声明了 dsh.bundle";
    declares_bundle_note =
        "it is a bundle but not yet a layer; any change that succeeds here, such as u, makes it one",
        "它是 bundle，但尚未成为配置层；在这里成功执行任意更改（如按 u）后即可生效";
    failed(doing: &str, cause: &str) = "{doing} failed: {cause}", "{doing} 时出错：{cause}";
    from_installation = "from the installation", "Harness 自带";
    from_launcher(version: &str) = "{version} · this program", "{version} · 本程序";
    host(profile: &str) = "Host: {profile}", "宿主：{profile}";
    in_profile(profile: &str, text: &str) = "{profile}: {text}", "{profile}：{text}";
    name_taken(name: &str) = "there is already a profile {name}", "配置文件 {name} 已存在";
    new = "new", "新建";
    new_question =
        "The new profile's name. It starts with Harness's base bundle.",
        "新配置文件的名称。它初始只包含 Harness 的基础 bundle。";
    new_title = "New profile", "新建配置文件";
    no_launcher(command: &str) =
        "no dsh program was found; run this yourself: {command}",
        "未找到 dsh 程序；请自行运行：{command}";
    no_output = "it printed no reason", "没有输出原因";
    not_a_bundle = "not a bundle", "不是 bundle";
    not_installed = "not installed", "未安装";
    nothing_to_update(profile: &str) =
        "{profile} has no bundle that is a dependency",
        "{profile} 没有作为依赖安装的 bundle";
    picked_up_by(done: &str, profile: &str) =
        "{done} · dsh --profile {profile} picks it up",
        "{done} · 用 dsh --profile {profile} 启动后生效";
    plain_dependencies = "Installed, composes nothing", "已安装，但不参与组合";
    refuse_installation(package: &str) =
        "{package} comes with Harness; turn its rows off in the profile's cordis.patch.yml",
        "{package} 是 Harness 自带的；请在配置文件的 cordis.patch.yml 中关闭它的条目";
    refuse_launcher(package: &str) =
        "{package} is part of dshline, and follows the version that you start",
        "{package} 是 dshline 的一部分，版本跟随你启动的 dshline";
    remove = "remove", "移除";
    remove_question(package: &str, profile: &str) =
        "Remove {package} from {profile}? Every later conversation there goes without it.",
        "要从 {profile} 中移除 {package} 吗？此后该配置文件下的会话都将没有它。";
    remove_title = "Remove", "移除";
    remove_yes = "Remove it", "确认移除";
    removed(package: &str) = "removed {package}", "已移除 {package}";
    removing(package: &str) = "removing {package}", "正在移除 {package}";
    restart(profile: &str) = "↻ restart required to pick up: {profile}", "↻ 重启后生效：{profile}";
    running_here(profile: &str, folder: &str) =
        "{profile} is the running profile; its folder is {folder}",
        "{profile} 是正在运行的配置文件，位于 {folder}";
    select_package = "select a package first", "请先选择一个包";
    start_with(profile: &str, folder: &str) =
        "profiles cannot be switched while running; start it with dsh --profile {profile}, or delete {folder} to be rid of it",
        "运行期间无法切换配置文件；可用 dsh --profile {profile} 启动它，不再需要时删除 {folder} 即可";
    still_running(doing: &str) =
        "{doing} goes on; its result will be printed here",
        "{doing}，仍在继续；结果将显示在这里";
    summary =
        "Browse Harness profiles; add, update or remove their bundles",
        "浏览 Harness 配置文件；添加、更新或移除其中的 bundle";
    title = "Profiles", "配置文件";
    undone = "it would replace dshline's own bundle, so it was undone", "这会替换 dshline 自身的 bundle，因此已撤销";
    unreadable = "unreadable", "无法读取";
    update = "update", "更新";
    update_all = "update all", "全部更新";
    updated(packages: &str) = "updated {packages}", "已更新 {packages}";
    updating(packages: &str) = "updating {packages}", "正在更新 {packages}";
}

counted! {
    count = "profile", "profiles", "{} 个配置文件";
}
