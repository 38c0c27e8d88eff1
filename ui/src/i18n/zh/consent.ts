export const consent = {
  consent: {
    asker: {
      commander: "指挥官在“{{room}}”中请求",
      agent: "{{name}}在“{{room}}”中请求",
      system: "Majlis 在“{{room}}”中请求",
      user: "来自你在“{{room}}”中发起的操作",
    },
    subject: "确切的命令或地址",
    content: "文件将包含的内容",
    long: "共 {{lines, number}} 行，请滚动查看全部内容。",
    paths: "涉及的文件",
    leavesSandbox: "此操作会离开沙盒，能访问你的账户可访问的一切，而撤销只涵盖这个房间的文件夹。",
    once: "允许一次",
    thisRun: "本次运行允许",
    deny: "拒绝",
    later: "稍后决定",
    next: "显示下一个请求",
    answer: "答复",
    waiting: "等待你的答复",
    others_other: "还有 {{count, number}} 个请求",
    putOff_other: "有 {{count, number}} 个请求正在等待你的答复。",
    outcome: {
      waiting: "请求你允许{{what}}",
      once: "你允许了一次{{what}}",
      this_run: "你在本次运行中允许了{{what}}",
      deny: "你拒绝了{{what}}",
      unanswered: "无人答复是否允许{{what}}",
    },
    category: {
      network: {
        name: "使用网络",
        title: "允许这条命令使用网络吗？",
        why: "联网后，它可能把你的文件内容发送到本机之外。",
      },
      delete: {
        name: "不可撤销的更改",
        title: "运行可能无法撤销的命令吗？",
        why: "它可能销毁 Majlis 没有副本的内容。",
      },
      privilege: {
        name: "提升权限",
        title: "允许这条命令以其他用户身份运行吗？",
        why: "以管理员身份运行时，它可以更改本机上的任何内容。",
      },
      sensitive: {
        name: "访问机密",
        title: "允许这条命令接触密钥或密码吗？",
        why: "它涉及存放机密的位置，输出的所有内容都会发送给模型。",
      },
      outside: {
        name: "离开沙盒",
        title: "在沙盒外运行这条命令吗？",
        why: "请在理解这条命令后再允许。此类命令每次都会询问。",
      },
      made_up_address: {
        name: "打开陌生地址",
        title: "打开模型自己写出的地址吗？",
        why: "它既不是你提供的，也不来自网页，而地址可能夹带私密内容。允许后，本次运行都可访问该网站。",
      },
      private_address: {
        name: "打开内部地址",
        title: "打开你的内部网络地址吗？",
        why: "它位于本机或私有网络，那里的服务往往信任任何请求。允许后，本次运行都可访问该主机。",
      },
      runs_later: {
        name: "更改 git 会运行的内容",
        title: "保留对 git 运行内容的更改吗？",
        why: "git 之后会在沙盒外运行这些文件。它们已被还原，允许后将重新应用更改。",
      },
      connectors: {
        name: "使用已连接的工具",
        title: "使用你添加的服务器上的工具吗？",
        why: "它在 Majlis 之外执行操作，无法撤销。",
      },
    },
  },
};
